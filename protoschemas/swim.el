; Moving through water.
(epi-schema ((?agent ((adv-a (in.p ?water)) swim.v)) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?water (or place.n liquid.n))))
  (:Postconds
    (?p1 (?agent wet.a)))
  (:Paraphrases
    (?e (?agent dive.v))
    (?e (?agent swim_around.v))
    (?e (?agent ((adv-a (for.p (k swim.n))) go.v)))
    (?e (?agent take.v (k swim.n))))
  (:Examples
    (!x1 "The children swam in the lake."))
  (:Counterexamples
    (!y1 "They sat by the lake.")))

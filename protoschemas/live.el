; Having one's home somewhere.
(epi-schema ((?agent ((adv-a (in.p ?home)) live.v)) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?home (or place.n object.n))))
  (:Paraphrases
    (?e (?agent ((adv-a (at.p ?home)) live.v)))
    (?e (?agent ((adv-a (on.p ?home)) live.v)))
    (?e (?agent reside.v)))
  (:Examples
    (!x1 "The old man lived in a cabin."))
  (:Counterexamples
    (!y1 "The old man built a cabin.")))

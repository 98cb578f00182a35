; Drying something, or oneself.
(epi-schema ((?agent ((adv-a (with.p ?tool)) dry.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n agent.n)))
    (!r3 (?tool object.n)))
  (:Goals
    (?g1 (?agent want.v (that (?item dry.a)))))
  (:Preconds
    (?i1 (?item wet.a)))
  (:Postconds
    (?p1 (not (?item wet.a))))
  (:Paraphrases
    (?e (?agent dry_off.v ?item))
    (?e (?agent blow_dry.v ?item))
    (?e (?item dry.v))
    (?e (?item dry_off.v))
    (?e (?agent dry.v ?agent))
    (?e (?agent dry_off.v ?agent)))
  (:Examples
    (!x1 "She dried the plates with a towel."))
  (:Counterexamples
    (!y1 "She washed the plates.")))

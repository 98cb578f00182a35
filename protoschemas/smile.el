; Smiling.
(epi-schema ((?agent ((adv-a (at.p ?other)) smile.v)) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?other entity.n)))
  (:Preconds
    (?i1 (?agent happy.a)))
  (:Paraphrases
    (?e (?agent grin.v))
    (?e (?agent beam.v)))
  (:Examples
    (!x1 "She smiled at the baby."))
  (:Counterexamples
    (!y1 "She frowned at the baby.")))

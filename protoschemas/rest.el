; Resting.
(epi-schema ((?agent rest.v) ** ?e)
  (:Roles
    (!r1 (?agent agent.n)))
  (:Goals
    (?g1 (?agent want.v (ka relax.v))))
  (:Preconds
    (?i1 (?agent tired.a)))
  (:Postconds
    (?p1 (not (?agent tired.a))))
  (:Paraphrases
    (?e (?agent relax.v))
    (?e (?agent unwind.v))
    (?e (?agent calm_down.v))
    (?e (?agent take.v (k rest.n)))
    (?e (?agent have.v (k rest.n)))
    (?e (?agent take.v (k break.n))))
  (:Examples
    (!x1 "They rested under a tree.")
    (!x2 "She took a break."))
  (:Counterexamples
    (!y1 "She took a pear.")))

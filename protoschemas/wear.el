; Having clothes on.
(epi-schema ((?agent wear.v ?clothes) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?clothes object.n)))
  (:Preconds
    (?i1 (?agent have.v ?clothes)))
  (:Paraphrases
    (?e (?agent have_on.v ?clothes)))
  (:Examples
    (!x1 "He wore a blue hat."))
  (:Counterexamples
    (!y1 "He bought a blue hat.")))

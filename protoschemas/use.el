; Using something for a purpose.
(epi-schema ((?agent use.v ?tool) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?tool object.n)))
  (:Preconds
    (?i1 (?agent have.v ?tool)))
  (:Paraphrases
    (?e (?agent operate.v ?tool)))
  (:Examples
    (!x1 "He used a hammer."))
  (:Counterexamples
    (!y1 "He used to sing.")))

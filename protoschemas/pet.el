; Stroking an animal.
(epi-schema ((?agent pet.v ?animal) ** ?e)
  (:Roles
    (!r1 (?agent person.n))
    (!r2 (?animal (or agent.n body_part.n))))
  (:Preconds
    (?i1 (?agent like.v ?animal)))
  (:Paraphrases
    (?e (?agent pat.v ?animal))
    (?e (?agent stroke.v ?animal)))
  (:Examples
    (!x1 "She stroked the cat."))
  (:Counterexamples
    (!y1 "She fed the cat.")))

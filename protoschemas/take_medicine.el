; Taking something for an illness.
(epi-schema ((?agent take_medicine.v ?medicine) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?medicine medicine.n)))
  (:Goals
    (?g1 (not (?agent want.v (ka sick.a)))))
  (:Preconds
    (?i1 (?agent sick.a))
    (?i2 (?agent have.v ?medicine)))
  (:Paraphrases
    (?e (and (?agent take.v ?medicine) (?medicine medicine.n)))
    (?e (and (?agent swallow.v ?medicine) (?medicine medicine.n))))
  (:Examples
    (!x1 "He took a pill."))
  (:Counterexamples
    (!y1 "He took a pen.")))

; Washing one's whole body.
(epi-schema ((?agent bathe.v) ** ?e)
  (:Roles
    (!r1 (?agent agent.n)))
  (:Goals
    (?g1 (?agent want.v (ka clean.a))))
  (:Preconds
    (?i1 (not (?agent clean.a))))
  (:Postconds
    (?p1 (?agent clean.a))
    (?p2 (?agent wet.a)))
  (:Paraphrases
    (?e (?agent shower.v))
    (?e (?agent take.v (k bath.n)))
    (?e (?agent have.v (k bath.n)))
    (?e (?agent take.v (k shower.n)))
    (?e (?agent have.v (k shower.n)))
    (?e (?agent wash.v ?agent))
    (?e (?agent bathe.v ?agent))
    (?e (?agent wash.v (k body.n))))
  (:Examples
    (!x1 "Lee took a bath.")
    (!x2 "She showered."))
  (:Counterexamples
    (!y1 "Lee took a bus.")))

; Ceasing to know where something of one's own is.
(epi-schema ((?agent lose.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n animal.n))))
  (:Goals
    (?g1 (?agent want.v (ka (find.v ?item)))))
  (:Preconds
    (?i1 (?agent have.v ?item)))
  (:Postconds
    (?p1 (not (?agent have.v ?item))))
  (:Paraphrases
    (?e (?agent misplace.v ?item)))
  (:Examples
    (!x1 "Tim lost his glove."))
  (:Counterexamples
    (!y1 "Tim lost the game.")))

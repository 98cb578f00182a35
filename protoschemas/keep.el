; Not giving something up.
(epi-schema ((?agent keep.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n animal.n))))
  (:Goals
    (?g1 (?agent want.v (ka (have.v ?item)))))
  (:Postconds
    (?p1 (?agent have.v ?item)))
  (:Examples
    (!x1 "She kept the shell."))
  (:Counterexamples
    (!y1 "She kept talking.")))

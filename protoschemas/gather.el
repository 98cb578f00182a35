; Bringing several things together.
(epi-schema ((?agent gather.v ?items) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?items object.n)))
  (:Goals
    (?g1 (?agent want.v (ka (have.v ?items)))))
  (:Postconds
    (?p1 (?agent have.v ?items)))
  (:Paraphrases
    (?e (?agent collect.v ?items))
    (?e (?agent gather_up.v ?items))
    (?e (?agent harvest.v ?items))
    (?e (?agent round_up.v ?items))
    (?e (?agent rake.v ?items)))
  (:Examples
    (!x1 "The children gathered shells.")
    (!x2 "She collected the eggs."))
  (:Counterexamples
    (!y1 "The crowd gathered.")))

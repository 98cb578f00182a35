; Taking something for a time, with leave.
(epi-schema ((?agent ((adv-a (from.p ?lender)) borrow.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item object.n))
    (!r3 (?lender (or agent.n place.n))))
  (:Goals
    (?g1 (?agent want.v (ka (use.v ?item)))))
  (:Preconds
    (?i1 (not (?agent have.v ?item))))
  (:Postconds
    (?p1 (?agent have.v ?item)))
  (:Paraphrases
    (?e (?agent rent.v ?item))
    (?e (and (?agent check_out.v ?item) (?item book.n))))
  (:Examples
    (!x1 "He borrowed a ladder from his neighbor.")
    (!x2 "They rented a boat."))
  (:Counterexamples
    (!y1 "He bought a ladder.")))

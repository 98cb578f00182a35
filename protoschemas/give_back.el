; Returning something to whom or where it belongs.
(epi-schema ((?agent ((adv-a (to.p ?owner)) give_back.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n animal.n)))
    (!r3 (?owner (or agent.n place.n furniture.n))))
  (:Preconds
    (?i1 (?agent have.v ?item)))
  (:Postconds
    (?p1 (not (?agent have.v ?item))))
  (:Paraphrases
    (?e (?agent return.v ?item))
    (?e (?agent hand_back.v ?item))
    (?e (?agent bring_back.v ?item))
    (?e (?agent take_back.v ?item)))
  (:Examples
    (!x1 "Ben returned the ladder to his neighbor."))
  (:Counterexamples
    (!y1 "Ben returned to his house.")))

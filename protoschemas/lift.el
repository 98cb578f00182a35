; Making something higher.
(epi-schema ((?agent lift.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item object.n)))
  (:Postconds
    (?p1 (?item raised.a)))
  (:Paraphrases
    (?e (?agent lift_up.v ?item))
    (?e (?agent hoist.v ?item)))
  (:Examples
    (!x1 "She lifted the lid.")
    (!x2 "They hoisted the sail."))
  (:Counterexamples
    (!y1 "They raised some money.")))

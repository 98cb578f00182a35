; Putting a new thing in place of an old one.
(epi-schema ((?agent ((adv-a (with.p ?replacement)) replace.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item object.n))
    (!r3 (?replacement object.n)))
  (:Preconds
    (?i1 (?agent have.v ?replacement)))
  (:Paraphrases
    (?e (?agent change.v ?item))
    (?e (?agent swap.v ?item))
    (?e (?agent exchange.v ?item)))
  (:Examples
    (!x1 "He replaced the bulb.")
    (!x2 "She changed the sheets."))
  (:Counterexamples
    (!y1 "She changed her mind.")))

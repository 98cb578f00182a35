; Keeping something in one's hands.
(epi-schema ((?agent hold.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n animal.n child.n))))
  (:Paraphrases
    (?e (?agent grip.v ?item))
    (?e (?agent clutch.v ?item))
    (?e (?agent hold_up.v ?item))
    (?e (?agent squeeze.v ?item))
    (?e (?agent ((adv-a (on.p ?item)) hold.v))))
  (:Examples
    (!x1 "The girl held the kitten."))
  (:Counterexamples
    (!y1 "The town held a parade.")))

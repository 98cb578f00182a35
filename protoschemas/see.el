; Becoming aware of something by eye.
(epi-schema ((?agent see.v ?sight) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?sight (or object.n agent.n place.n event.n))))
  (:Paraphrases
    (?e (?agent notice.v ?sight))
    (?e (?agent spot.v ?sight))
    (?e (?agent glimpse.v ?sight))
    (?e (?agent witness.v ?sight))
    (?e (?agent recognize.v ?sight)))
  (:Examples
    (!x1 "He saw a deer.")
    (!x2 "She noticed a stain."))
  (:Counterexamples
    (!y1 "He did not see the deer.")))

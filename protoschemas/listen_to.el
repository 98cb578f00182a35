; Paying attention with one's ears.
(epi-schema ((?agent listen_to.v ?sound) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?sound entity.n)))
  (:Goals
    (?g1 (?agent want.v (ka (hear.v ?sound)))))
  (:Postconds
    (?p1 (?agent hear.v ?sound)))
  (:Paraphrases
    (?e (?agent listen.v)))
  (:Examples
    (!x1 "They listened to the radio."))
  (:Counterexamples
    (!y1 "They fixed the radio.")))

; Paying attention with one's ears.
(epi-schema ((?agent ((adv-a (to.p ?sound)) listen.v)) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?sound entity.n)))
  (:Goals
    (?g1 (?agent want.v (ka (hear.v ?sound)))))
  (:Examples
    (!x1 "They listened to the radio."))
  (:Counterexamples
    (!y1 "They fixed the radio.")))

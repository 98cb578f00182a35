; Calling someone, by telephone or by voice.
(epi-schema ((?agent call.v ?listener) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?listener (or agent.n building.n))))
  (:Goals
    (?g1 (?agent want.v (ka ((adv-a (to.p ?listener)) talk.v)))))
  (:Paraphrases
    (?e (?agent call.v))
    (?e (?agent call_out.v))
    (?e (?agent phone.v ?listener))
    (?e (?agent telephone.v ?listener))
    (?e (?agent text.v ?listener))
    (?e (?agent contact.v ?listener))
    (?e (?agent call_up.v ?listener))
    (?e (?agent call_back.v ?listener))
    (?e (?agent ((adv-a (to.p ?listener)) call.v)))
    (?e (?agent ((adv-a (for.p ?listener)) call.v)))
    (?e (?agent make.v (k call.n)))
    (?e (?agent dial.v (k number.n))))
  (:Examples
    (!x1 "She called her grandmother."))
  (:Counterexamples
    (!y1 "She visited her grandmother.")))

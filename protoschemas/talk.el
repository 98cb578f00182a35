; Conversing.
(epi-schema ((?agent ((adv-a (about.p ?topic)) ((adv-a (to.p ?listener)) talk.v))) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?listener agent.n))
    (!r3 (?topic entity.n)))
  (:Postconds
    (?p1 (?listener ((adv-a (about.p ?topic)) know.v))))
  (:Paraphrases
    (?e (?agent speak.v))
    (?e (?agent chat.v))
    (?e (?agent ((adv-a (with.p ?listener)) talk.v)))
    (?e (?agent ((adv-a (with.p ?listener)) speak.v)))
    (?e (?agent ((adv-a (with.p ?listener)) chat.v)))
    (?e (?agent discuss.v ?topic))
    (?e (?agent have.v (k conversation.n)))
    (?e (?agent have.v (k talk.n))))
  (:Examples
    (!x1 "She talked to her teacher.")
    (!x2 "They chatted about the weather."))
  (:Counterexamples
    (!y1 "She waved to her teacher.")))

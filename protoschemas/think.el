; Thinking.
(epi-schema ((?agent ((adv-a (about.p ?topic)) think.v)) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?topic entity.n)))
  (:Paraphrases
    (?e (?agent think.v ?topic))
    (?e (?agent wonder.v ?topic))
    (?e (?agent consider.v ?topic))
    (?e (?agent imagine.v ?topic))
    (?e (?agent dream.v ?topic))
    (?e (?agent wonder.v))
    (?e (?agent dream.v))
    (?e (?agent ((adv-a (of.p ?topic)) think.v)))
    (?e (?agent ((adv-a (of.p ?topic)) dream.v))))
  (:Examples
    (!x1 "She thought about her trip."))
  (:Counterexamples
    (!y1 "She talked about her trip.")))

; Replying.
(epi-schema ((?agent answer.v ?question) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?question (or information.n person.n phone.n door.n))))
  (:Paraphrases
    (?e (?agent answer.v))
    (?e (?agent reply.v))
    (?e (?agent respond.v))
    (?e (?agent ((adv-a (to.p ?question)) reply.v)))
    (?e (?agent ((adv-a (to.p ?question)) respond.v)))
    (?e (?agent reply.v ?question)))
  (:Examples
    (!x1 "He answered the question."))
  (:Counterexamples
    (!y1 "He asked a question.")))

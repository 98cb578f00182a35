; Doing something over and over to get better at it.
(epi-schema ((?agent practice.v ?skill) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?skill entity.n)))
  (:Goals
    (?g1 (?agent want.v (ka improve.v))))
  (:Paraphrases
    (?e (?agent practice.v))
    (?e (?agent practise.v))
    (?e (?agent train.v))
    (?e (?agent rehearse.v))
    (?e (?agent practise.v ?skill))
    (?e (?agent rehearse.v ?skill)))
  (:Examples
    (!x1 "He practiced the violin.")
    (!x2 "The actors rehearsed."))
  (:Counterexamples
    (!y1 "He sold the violin.")))

; Making up one's mind to do something.
(epi-schema ((?agent decide.v ?action) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?action (or action.n proposition.n))))
  (:Postconds
    (?p1 (?agent plan.v ?action)))
  (:Paraphrases
    (?e (?agent decide.v))
    (?e (and (?agent choose.v ?action) (?action action.n)))
    (?e (and (?agent resolve.v ?action) (?action action.n)))
    (?e (and (?agent plan.v ?action) (?action action.n)))
    (?e (?agent make.v (k decision.n)))
    (?e (?agent make.v (k plan.n)))
    (?e (?agent make.v (k choice.n))))
  (:Examples
    (!x1 "Omar decided to paint the fence."))
  (:Counterexamples
    (!y1 "Omar painted the fence.")))

; Making an attempt.
(epi-schema ((?agent try.v ?action) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?action action.n)))
  (:Goals
    (?g1 (?agent want.v ?action)))
  (:Paraphrases
    (?e (?agent attempt.v ?action))
    (?e (?agent try.v)))
  (:Examples
    (!x1 "The baby tried to stand."))
  (:Counterexamples
    (!y1 "She tried the soup.")))

; Thanking.
(epi-schema ((?agent ((adv-a (for.p ?favor)) thank.v) ?helper) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?helper agent.n))
    (!r3 (?favor entity.n)))
  (:Preconds
    (?i1 (?agent grateful.a)))
  (:Examples
    (!x1 "He thanked the nurse."))
  (:Counterexamples
    (!y1 "He called the nurse.")))

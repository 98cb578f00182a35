; Working the body to keep it fit.
(epi-schema ((?agent exercise.v) ** ?e)
  (:Roles
    (!r1 (?agent person.n)))
  (:Goals
    (?g1 (?agent want.v (ka fit.a))))
  (:Postconds
    (?p1 (?agent tired.a)))
  (:Paraphrases
    (?e (?agent work_out.v))
    (?e (?agent stretch.v))
    (?e (?agent lift.v (k weight.n)))
    (?e (?agent do.v (k exercise.n)))
    (?e (?agent do.v (k yoga.n))))
  (:Examples
    (!x1 "She exercised every day.")
    (!x2 "He lifted weights."))
  (:Counterexamples
    (!y1 "He lifted the box.")))

; Dancing.
(epi-schema ((?agent ((adv-a (with.p ?partner)) dance.v)) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?partner agent.n)))
  (:Goals
    (?g1 (?agent want.v (ka (have.v (k fun.n))))))
  (:Examples
    (!x1 "She danced with her father."))
  (:Counterexamples
    (!y1 "She went to a dance.")))

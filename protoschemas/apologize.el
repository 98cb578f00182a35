; Saying sorry.
(epi-schema ((?agent ((adv-a (for.p ?wrong)) ((adv-a (to.p ?other)) apologize.v))) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?other agent.n))
    (!r3 (?wrong entity.n)))
  (:Goals
    (?g1 (?agent want.v (that (?other forgive.v ?agent)))))
  (:Preconds
    (?i1 (?agent sorry.a)))
  (:Paraphrases
    (?e (?agent apologise.v)))
  (:Examples
    (!x1 "He apologized to his sister."))
  (:Counterexamples
    (!y1 "He complained to his sister.")))

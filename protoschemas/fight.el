; Fighting or quarrelling.
(epi-schema ((?agent fight.v ?opponent) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?opponent agent.n)))
  (:Preconds
    (?i1 (?agent angry.a)))
  (:Paraphrases
    (?e (?agent fight.v))
    (?e (?agent argue.v))
    (?e (?agent quarrel.v))
    (?e (?agent wrestle.v))
    (?e (?agent ((adv-a (with.p ?opponent)) fight.v)))
    (?e (?agent ((adv-a (with.p ?opponent)) argue.v)))
    (?e (?agent ((adv-a (with.p ?opponent)) quarrel.v)))
    (?e (?agent ((adv-a (with.p ?opponent)) wrestle.v)))
    (?e (?agent attack.v ?opponent))
    (?e (?agent have.v (k fight.n)))
    (?e (?agent have.v (k argument.n)))
    (?e (?agent ((adv-a (in.p (k fight.n))) get.v))))
  (:Examples
    (!x1 "The brothers fought.")
    (!x2 "She argued with her boss."))
  (:Counterexamples
    (!y1 "She agreed with her boss.")))

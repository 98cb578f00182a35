; Taking someone prisoner.
(epi-schema ((?agent arrest.v ?suspect) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?suspect person.n)))
  (:Postconds
    (?p1 (not (?suspect free.a))))
  (:Paraphrases
    (?e (?agent jail.v ?suspect))
    (?e (?agent imprison.v ?suspect))
    (?e (?agent lock_up.v ?suspect))
    (?e (?agent ((adv-a (in.p (k jail.n))) put.v) ?suspect))
    (?e (?agent ((adv-a (in.p (k jail.n))) throw.v) ?suspect))
    (?e (?agent ((adv-a (in.p (k prison.n))) put.v) ?suspect))
    (?e (?agent ((adv-a (in.p (k prison.n))) throw.v) ?suspect)))
  (:Examples
    (!x1 "The police arrested the thief."))
  (:Counterexamples
    (!y1 "The police questioned the thief.")))

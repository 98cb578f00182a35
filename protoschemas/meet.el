; Coming together with someone.
(epi-schema ((?agent meet.v ?other) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?other agent.n)))
  (:Postconds
    (?p1 (?agent (with.p ?other))))
  (:Paraphrases
    (?e (?agent meet.v))
    (?e (?agent meet_up.v))
    (?e (?agent gather.v))
    (?e (?agent ((adv-a (with.p ?other)) meet.v)))
    (?e (?agent ((adv-a (with.p ?other)) meet_up.v)))
    (?e (?agent ((adv-a (with.p ?other)) hang_out.v)))
    (?e (and (?agent ((adv-a (into.p ?other)) run.v)) (?other person.n)))
    (?e (and (?agent ((adv-a (into.p ?other)) bump.v)) (?other person.n)))
    (?e (and (?agent join.v ?other) (?other person.n)))
    (?e (?agent hang_out.v)))
  (:Examples
    (!x1 "He met his cousin at the station."))
  (:Counterexamples
    (!y1 "He met the deadline.")))

; Helping.
(epi-schema ((?agent ((adv-a (with.p ?task)) help.v) ?other) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?other agent.n))
    (!r3 (?task entity.n))
    (!r4 (?deed entity.n)))
  (:Preconds
    (?i1 (?other need.v (k help.n))))
  (:Paraphrases
    (?e (?agent help.v))
    (?e (?agent help_out.v))
    (?e (and (?agent assist.v ?other) (?other agent.n)))
    (?e (and (?agent help_out.v ?other) (?other agent.n)))
    (?e (and (?agent help_up.v ?other) (?other agent.n)))
    (?e (and (?agent rescue.v ?other) (?other agent.n)))
    (?e (and (?agent save.v ?other) (?other agent.n)))
    (?e (?agent help.v ?other ?task))
    (?e (?agent ((adv-a (of.p ?other)) take.v) (k care.n)))
    (?e (?agent ((adv-a (for.p ?other)) care.v)))
    (?e (?agent ((adv-a (after.p ?other)) look.v)))
    (?e (and (?agent help.v ?deed) (?deed (or event.n proposition.n))))
    (?e (?agent ((adv-a (of.p ?other)) take_care.v))))
  (:Examples
    (!x1 "She helped her father with the dishes.")
    (!x2 "The lifeguard rescued the boy."))
  (:Counterexamples
    (!y1 "She did not help her father.")))

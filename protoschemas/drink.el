; Drinking.
(epi-schema ((?agent drink.v ?drink) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?drink (or drink.n liquid.n))))
  (:Goals
    (?g1 (not (?agent want.v (ka thirsty.a)))))
  (:Preconds
    (?i1 (?agent thirsty.a))
    (?i2 (?agent have.v ?drink)))
  (:Postconds
    (?p1 (not (?agent thirsty.a)))
    (?p2 (not (?agent have.v ?drink))))
  (:Paraphrases
    (?e (?agent drink.v))
    (?e (?agent sip.v ?drink))
    (?e (?agent gulp.v ?drink))
    (?e (?agent drink_up.v ?drink))
    (?e (?agent ((adv-a (on.p ?drink)) sip.v)))
    (?e (?agent take.v (k sip.n)))
    (?e (?agent ((adv-a (of.p ?drink)) take.v) (k sip.n)))
    (?e (?agent take.v (k drink.n)))
    (?e (?agent have.v (k drink.n))))
  (:Examples
    (!x1 "She drank some water.")
    (!x2 "He sipped his tea."))
  (:Counterexamples
    (!y1 "She spilled some water.")))

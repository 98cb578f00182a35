; Giving money for something.
(epi-schema ((?agent ((adv-a (with.p ?payment)) ((adv-a (to.p ?seller)) ((adv-a (for.p ?item)) pay.v)))) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item entity.n))
    (!r3 (?seller agent.n))
    (!r4 (?payment (or money.n document.n)))
    (!r5 (not (?item action.n))))
  (:Preconds
    (?i1 (?agent have.v (k money.n))))
  (:Postconds
    (?p1 (?seller have.v (k money.n))))
  (:Paraphrases
    (?e (and (?agent pay.v ?payment) (?payment (or money.n amount.n total.n price.n cost.n))))
    (?e (and (?agent pay.v ?seller) (?seller agent.n)))
    (?e (and (?agent pay.v ?seller ?payment) (?seller agent.n) (?payment money.n)))
    (?e (?agent ((adv-a (by.p ?payment)) pay.v)))
    (?e (and (?agent ((adv-a (in.p ?payment)) pay.v)) (?payment money.n)))
    (?e (?agent pay_for.v ?item))
    (?e (and (?agent pay_off.v ?payment) (?payment money.n)))
    (?e (and (?agent spend.v ?payment) (?payment money.n)))
    (?e (and (?agent ((adv-a (on.p ?item)) spend.v) ?payment) (?payment money.n)))
    (?e (?agent swipe.v (k card.n)))
    (?e (?agent check_out.v))
    (?e (?agent tip.v ?seller)))
  (:Examples
    (!x1 "She paid for the meal.")
    (!x2 "He paid the driver.")
    (!x3 "They paid the bill."))
  (:Counterexamples
    (!y1 "He paid attention.")))

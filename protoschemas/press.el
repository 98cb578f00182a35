; Working a button or a bell.
(epi-schema ((?agent press.v ?control) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?control entity.n)))
  (:Paraphrases
    (?e (and (?agent push.v ?control) (?control (or button.n switch.n key.n))))
    (?e (and (?agent hit.v ?control) (?control (or button.n switch.n key.n))))
    (?e (and (?agent click.v ?control) (?control (or button.n switch.n key.n))))
    (?e (and (?agent tap.v ?control) (?control (or button.n switch.n key.n))))
    (?e (and (?agent ring.v ?control) (?control (or bell.n doorbell.n))))
    (?e (and (?agent flip.v ?control) (?control switch.n)))
    (?e (?agent click.v ?control))
    (?e (?agent ((adv-a (on.p ?control)) click.v)))
    (?e (?agent ((adv-a (on.p ?control)) tap.v)))
    (?e (?agent ((adv-a (on.p ?control)) press.v))))
  (:Examples
    (!x1 "He pushed the button.")
    (!x2 "She rang the doorbell."))
  (:Counterexamples
    (!y1 "He pushed the wagon.")))

; Working a button or a bell.
(epi-schema ((?agent press.v ?control) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?control object.n)))
  (:Paraphrases
    (?e (and (?agent push.v ?control) (?control (or button.n switch.n key.n))))
    (?e (and (?agent hit.v ?control) (?control (or button.n switch.n key.n))))
    (?e (and (?agent click.v ?control) (?control (or button.n switch.n key.n))))
    (?e (and (?agent tap.v ?control) (?control (or button.n switch.n key.n))))
    (?e (and (?agent ring.v ?control) (?control (or bell.n doorbell.n))))
    (?e (and (?agent flip.v ?control) (?control switch.n))))
  (:Examples
    (!x1 "He pushed the button.")
    (!x2 "She rang the doorbell."))
  (:Counterexamples
    (!y1 "He pushed the wagon.")))

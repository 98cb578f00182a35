; Ceasing to do something, or to move.
(epi-schema ((?agent stop.v ?activity) ** ?e)
  (:Roles
    (!r1 (?agent (or agent.n vehicle.n device.n weather.n sound.n)))
    (!r2 (?activity event.n))
    (!r3 (?vehicle vehicle.n)))
  (:Paraphrases
    (?e (?agent stop.v))
    (?e (?agent quit.v))
    (?e (?agent give_up.v))
    (?e (?agent quit.v ?activity))
    (?e (?agent give_up.v ?activity))
    (?e (?agent pause.v))
    (?e (?agent halt.v))
    (?e (?agent ((adv-a (to.p (k stop.n))) come.v)))
    (?e (and (?agent stop.v ?vehicle) (?vehicle vehicle.n))))
  (:Examples
    (!x1 "The car stopped.")
    (!x2 "She quit her job."))
  (:Counterexamples
    (!y1 "She started her job.")))

; Getting something ready.
(epi-schema ((?agent prepare.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n place.n event.n))))
  (:Goals
    (?g1 (?agent want.v (that (?item ready.a)))))
  (:Preconds
    (?i1 (not (?item ready.a))))
  (:Postconds
    (?p1 (?item ready.a)))
  (:Paraphrases
    (?e (?agent prepare.v))
    (?e (?agent arrange.v ?item))
    (?e (?agent organize.v ?item))
    (?e (and (?agent set.v ?item) (?item (or table.n alarm.n timer.n))))
    (?e (and (?agent make.v ?item) (?item bed.n)))
    (?e (and (?agent plan.v ?item) (?item event.n)))
    (?e (?agent get_ready.v))
    (?e (?agent set_up.v ?item)))
  (:Examples
    (!x1 "She prepared the room.")
    (!x2 "He set the table."))
  (:Counterexamples
    (!y1 "She prepared dinner.")))

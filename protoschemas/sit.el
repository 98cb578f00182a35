; Sitting down, or being seated.
(epi-schema ((?agent ((adv-a (at.p ?table)) ((adv-a (on.p ?seat)) sit.v))) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?seat (or object.n place.n)))
    (!r3 (?table furniture.n)))
  (:Postconds
    (?p1 (?agent seated.a)))
  (:Paraphrases
    (?e (?agent sit_down.v))
    (?e (?agent sit_back.v))
    (?e (?agent sit_up.v))
    (?e (and (?agent ((adv-a (in.p ?seat)) sit.v)) (?seat seat.n)))
    (?e (and (?agent ((adv-a (in.p ?seat)) sit_down.v)) (?seat seat.n)))
    (?e (?agent take.v (k seat.n)))
    (?e (?agent have.v (k seat.n))))
  (:Examples
    (!x1 "She sat on the bench.")
    (!x2 "He took a seat."))
  (:Counterexamples
    (!y1 "She painted the bench.")))

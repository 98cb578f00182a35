; Moving through the air.
(epi-schema ((?agent fly.v) ** ?e)
  (:Roles
    (!r1 (?agent (or agent.n vehicle.n toy.n))))
  (:Postconds
    (?p1 (?agent (in.p (k air.n)))))
  (:Paraphrases
    (?e (?agent soar.v))
    (?e (?agent fly_around.v))
    (?e (?agent fly_by.v))
    (?e (?agent fly_over.v))
    (?e (?agent fly_up.v))
    (?e (and (?agent take_off.v) (?agent vehicle.n))))
  (:Examples
    (!x1 "The bird flew over the house.")
    (!x2 "The plane took off."))
  (:Counterexamples
    (!y1 "She flew a kite.")))

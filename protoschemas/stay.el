; Not going away.
(epi-schema ((?agent ((adv-a (at.p ?place)) stay.v)) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?place place.n)))
  (:Postconds
    (?p1 (?agent (at.p ?place))))
  (:Paraphrases
    (?e (and (?agent ((adv-a (in.p ?place)) stay.v)) (?place place.n)))
    (?e (and (?agent stay.v ?place) (?place place.n)))
    (?e (and (?agent ((adv-a (to.p ?place)) stay.v)) (?place place.n)))
    (?e (?agent remain.v))
    (?e (?agent stay_in.v))
    (?e (?agent stay_inside.v)))
  (:Examples
    (!x1 "They stayed at the hotel."))
  (:Counterexamples
    (!y1 "They left the hotel.")))

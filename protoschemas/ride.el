; Travelling in a vehicle or on an animal.
(epi-schema ((?agent ((adv-a (from.p ?origin)) ((adv-a (to.p ?place)) ride.v)) ?vehicle) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?vehicle (or vehicle.n animal.n toy.n)))
    (!r3 (?place (or place.n event.n)))
    (!r4 (?origin (or place.n event.n))))
  (:Goals
    (?g1 (?agent want.v (ka (at.p ?place)))))
  (:Postconds
    (?p1 (?agent (at.p ?place))))
  (:Paraphrases
    (?e (?agent ride.v))
    (?e (and (?agent take.v ?vehicle) (?vehicle vehicle.n)))
    (?e (?agent ((adv-a (on.p ?vehicle)) ride.v)))
    (?e (?agent ((adv-a (in.p ?vehicle)) ride.v)))
    (?e (and (?agent ((adv-a (by.p ?vehicle)) travel.v)) (?vehicle vehicle.n)))
    (?e (and (?agent ((adv-a (by.p ?vehicle)) go.v)) (?vehicle vehicle.n)))
    (?e (?agent pedal.v))
    (?e (?agent pedal.v ?vehicle))
    (?e (?agent ((adv-a (for.p (k ride.n))) go.v)))
    (?e (?agent take.v (k ride.n))))
  (:Examples
    (!x1 "Lee took a bus to school.")
    (!x2 "She rode a horse."))
  (:Counterexamples
    (!y1 "Lee took a bath.")
    (!y2 "Lee took a cookie.")))

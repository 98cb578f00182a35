; Steering a vehicle.
(epi-schema ((?agent ((adv-a (to.p ?place)) drive.v) ?vehicle) ** ?e)
  (:Roles
    (!r1 (?agent person.n))
    (!r2 (?vehicle vehicle.n))
    (!r3 (?place (or place.n event.n))))
  (:Goals
    (?g1 (?agent want.v (ka (at.p ?place)))))
  (:Preconds
    (?i1 (?agent (aboard.p ?vehicle))))
  (:Postconds
    (?p1 (?agent (at.p ?place))))
  (:Paraphrases
    (?e (?agent drive.v))
    (?e (?agent drive_around.v))
    (?e (?agent steer.v ?vehicle))
    (?e (?agent sail.v ?vehicle))
    (?e (?agent row.v ?vehicle))
    (?e (and (?agent fly.v ?vehicle) (?vehicle vehicle.n)))
    (?e (?agent sail.v)))
  (:Examples
    (!x1 "Dad drove the truck to the farm."))
  (:Counterexamples
    (!y1 "The noise drove him crazy.")))

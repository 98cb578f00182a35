; Leaving a vehicle standing.
(epi-schema ((?agent park.v ?vehicle) ** ?e)
  (:Roles
    (!r1 (?agent person.n))
    (!r2 (?vehicle vehicle.n)))
  (:Preconds
    (?i1 (?agent (aboard.p ?vehicle))))
  (:Postconds
    (?p1 (?vehicle parked.a)))
  (:Paraphrases
    (?e (?agent park.v))
    (?e (?agent pull_over.v)))
  (:Examples
    (!x1 "She parked the van behind the house."))
  (:Counterexamples
    (!y1 "She walked in the park.")))

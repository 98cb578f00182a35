; Boarding a vehicle.
(epi-schema ((?agent get_on.v ?vehicle) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?vehicle vehicle.n)))
  (:Goals
    (?g1 (?agent want.v (ka (ride.v ?vehicle)))))
  (:Preconds
    (?i1 (not (?agent (aboard.p ?vehicle)))))
  (:Postconds
    (?p1 (?agent (aboard.p ?vehicle))))
  (:Paraphrases
    (?e (?agent board.v ?vehicle))
    (?e (?agent board.v))
    (?e (and (?agent enter.v ?vehicle) (?vehicle vehicle.n)))
    (?e (and (?agent get_in.v ?vehicle) (?vehicle vehicle.n)))
    (?e (and (?agent hop_in.v ?vehicle) (?vehicle vehicle.n)))
    (?e (and (?agent hop_on.v ?vehicle) (?vehicle vehicle.n)))
    (?e (and (?agent jump_in.v ?vehicle) (?vehicle vehicle.n)))
    (?e (and (?agent jump_on.v ?vehicle) (?vehicle vehicle.n)))
    (?e (and (?agent climb_in.v ?vehicle) (?vehicle vehicle.n)))
    (?e (and (?agent climb_on.v ?vehicle) (?vehicle vehicle.n)))
    (?e (and (?agent step_on.v ?vehicle) (?vehicle vehicle.n)))
    (?e (and (?agent step_in.v ?vehicle) (?vehicle vehicle.n)))
    (?e (and (?agent get_back_in.v ?vehicle) (?vehicle vehicle.n)))
    (?e (and (?agent ((adv-a (in.p ?vehicle)) get_back.v)) (?vehicle vehicle.n)))
    (?e (and (?agent ((adv-a (on.p ?vehicle)) get_back.v)) (?vehicle vehicle.n)))
    (?e (and (?agent catch.v ?vehicle) (?vehicle vehicle.n)))
    (?e (?agent get_on.v))
    (?e (?agent get_in.v)))
  (:Examples
    (!x1 "We boarded the ferry.")
    (!x2 "She got into the taxi."))
  (:Counterexamples
    (!y1 "She got on the stage.")))

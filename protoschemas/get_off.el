; Leaving a vehicle.
(epi-schema ((?agent get_off.v ?vehicle) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?vehicle vehicle.n)))
  (:Preconds
    (?i1 (?agent (aboard.p ?vehicle))))
  (:Postconds
    (?p1 (not (?agent (aboard.p ?vehicle)))))
  (:Paraphrases
    (?e (?agent get_off.v))
    (?e (?agent disembark.v))
    (?e (and (?agent step_off.v ?vehicle) (?vehicle vehicle.n)))
    (?e (and (?agent hop_off.v ?vehicle) (?vehicle vehicle.n)))
    (?e (and (?agent climb_off.v ?vehicle) (?vehicle vehicle.n)))
    (?e (and (?agent exit.v ?vehicle) (?vehicle vehicle.n)))
    (?e (and (?agent leave.v ?vehicle) (?vehicle vehicle.n)))
    (?e (and (?agent ((adv-a (out_of.p ?vehicle)) get.v)) (?vehicle vehicle.n)))
    (?e (and (?agent ((adv-a (out_of.p ?vehicle)) step.v)) (?vehicle vehicle.n)))
    (?e (and (?agent ((adv-a (out_of.p ?vehicle)) hop.v)) (?vehicle vehicle.n)))
    (?e (and (?agent ((adv-a (out_of.p ?vehicle)) climb.v)) (?vehicle vehicle.n)))
    (?e (and (?agent ((adv-a (of.p ?vehicle)) get_out.v)) (?vehicle vehicle.n)))
    (?e (and (?agent ((adv-a (of.p ?vehicle)) step_out.v)) (?vehicle vehicle.n)))
    (?e (and (?agent ((adv-a (of.p ?vehicle)) climb_out.v)) (?vehicle vehicle.n))))
  (:Examples
    (!x1 "We got off the ferry.")
    (!x2 "He got out of the car."))
  (:Counterexamples
    (!y1 "He got off the phone.")))

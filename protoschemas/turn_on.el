; Setting a machine, a light or a tap going.
(epi-schema ((?agent turn_on.v ?device) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?device object.n)))
  (:Goals
    (?g1 (?agent want.v (ka (use.v ?device)))))
  (:Preconds
    (?i1 (not (?device on.a))))
  (:Postconds
    (?p1 (?device on.a)))
  (:Paraphrases
    (?e (?agent switch_on.v ?device))
    (?e (?agent plug_in.v ?device))
    (?e (?agent start_up.v ?device))
    (?e (and (?agent start.v ?device) (?device (or device.n vehicle.n fire.n))))
    (?e (and (?device come_on.v) (?device device.n)))
    (?e (and (?device turn_on.v) (?device device.n)))
    (?e (and (?agent light.v ?device) (?device (or device.n candle.n fire.n)))))
  (:Examples
    (!x1 "She turned on the lamp.")
    (!x2 "He started the car."))
  (:Counterexamples
    (!y1 "She turned off the lamp.")))

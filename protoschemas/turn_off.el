; Stopping a machine, a light or a tap.
(epi-schema ((?agent turn_off.v ?device) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?device object.n)))
  (:Preconds
    (?i1 (?device on.a)))
  (:Postconds
    (?p1 (not (?device on.a))))
  (:Paraphrases
    (?e (?agent switch_off.v ?device))
    (?e (?agent shut_off.v ?device))
    (?e (?agent shut_down.v ?device))
    (?e (?agent unplug.v ?device))
    (?e (and (?device turn_off.v) (?device device.n)))
    (?e (and (?device shut_off.v) (?device device.n))))
  (:Examples
    (!x1 "She turned off the radio.")
    (!x2 "He unplugged the lamp."))
  (:Counterexamples
    (!y1 "She turned on the radio.")))

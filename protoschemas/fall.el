; Dropping to the ground without meaning to.
(epi-schema ((?agent ((adv-a (on.p ?ground)) ((adv-a (from.p ?height)) fall.v))) ** ?e)
  (:Roles
    (!r1 (?agent (or agent.n object.n weather.n)))
    (!r2 (?height (or object.n place.n animal.n)))
    (!r3 (?ground (or object.n place.n))))
  (:Preconds
    (?i1 (?agent (on.p ?height))))
  (:Postconds
    (?p1 (?agent (on.p ?ground)))
    (?p2 (not (?agent (on.p ?height)))))
  (:Paraphrases
    (?e (?agent fall_down.v))
    (?e (?agent fall_over.v))
    (?e (?agent fall_off.v))
    (?e (?agent fall_out.v))
    (?e (?agent tumble.v))
    (?e (?agent collapse.v))
    (?e (and (?agent trip.v) (?agent agent.n)))
    (?e (and (?agent slip.v) (?agent agent.n)))
    (?e (and (?agent stumble.v) (?agent agent.n)))
    (?e (?agent fall_off.v ?height))
    (?e (?agent fall_down.v ?height)))
  (:Examples
    (!x1 "The boy fell off the wall.")
    (!x2 "She tripped on a root."))
  (:Counterexamples
    (!y1 "She fell asleep.")))

; Taking something out of where it was.
(epi-schema ((?agent ((adv-a (from.p ?container)) take_out.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item object.n))
    (!r3 (?container (or object.n place.n))))
  (:Preconds
    (?i1 (?item (in.p ?container))))
  (:Postconds
    (?p1 (not (?item (in.p ?container))))
    (?p2 (?agent have.v ?item)))
  (:Paraphrases
    (?e (?agent pull_out.v ?item))
    (?e (?agent get_out.v ?item))
    (?e (?agent bring_out.v ?item))
    (?e (?agent remove.v ?item))
    (?e (?agent unpack.v ?item))
    (?e (?agent unload.v ?item))
    (?e (and (?agent ((adv-a (out_of.p ?container)) take.v) ?item) (?container object.n)))
    (?e (and (?agent ((adv-a (out_of.p ?container)) pull.v) ?item) (?container object.n)))
    (?e (and (?agent ((adv-a (out_of.p ?container)) get.v) ?item) (?container object.n)))
    (?e (and (?agent ((adv-a (out_of.p ?container)) lift.v) ?item) (?container object.n)))
    (?e (?agent ((adv-a (of.p ?container)) take_out.v) ?item))
    (?e (?agent ((adv-a (of.p ?container)) pull_out.v) ?item))
    (?e (?agent ((adv-a (of.p ?container)) get_out.v) ?item))
    (?e (?agent ((adv-a (from.p ?container)) pull.v) ?item))
    (?e (?agent unpack.v))
    (?e (?agent unload.v))
    (?e (?agent take_off.v ?item))
    (?e (?agent pull_off.v ?item)))
  (:Examples
    (!x1 "She took out her wallet.")
    (!x2 "He removed the tray from the oven."))
  (:Counterexamples
    (!y1 "She took out a friend.")))

; Taking someone somewhere.
(epi-schema ((?agent ((adv-a (to.p ?place)) escort.v) ?companion) ** ?e)
  (:Roles
    (!r1 (?agent (or agent.n vehicle.n)))
    (!r2 (?companion agent.n))
    (!r3 (?place (or place.n agent.n event.n object.n))))
  (:Goals
    (?g1 (?agent want.v (that (?companion (at.p ?place))))))
  (:Postconds
    (?p1 (?companion (at.p ?place))))
  (:Paraphrases
    (?e (and (?agent ((adv-a (to.p ?place)) take.v) ?companion) (?companion agent.n)))
    (?e (and (?agent ((adv-a (to.p ?place)) bring.v) ?companion) (?companion agent.n)))
    (?e (and (?agent ((adv-a (to.p ?place)) drive.v) ?companion) (?companion agent.n)))
    (?e (and (?agent ((adv-a (to.p ?place)) walk.v) ?companion) (?companion agent.n)))
    (?e (and (?agent ((adv-a (to.p ?place)) lead.v) ?companion) (?companion agent.n)))
    (?e (and (?agent ((adv-a (to.p ?place)) guide.v) ?companion) (?companion agent.n)))
    (?e (and (?agent ((adv-a (to.p ?place)) rush.v) ?companion) (?companion agent.n)))
    (?e (and (?agent ((adv-a (to.p ?place)) carry.v) ?companion) (?companion agent.n)))
    (?e (and (?agent take.v ?companion) (?companion person.n)))
    (?e (and (?agent bring.v ?companion) (?companion person.n)))
    (?e (and (?agent lead.v ?companion) (?companion person.n)))
    (?e (and (?agent take_out.v ?companion) (?companion agent.n)))
    (?e (and (?agent drop_off.v ?companion) (?companion agent.n)))
    (?e (and (?agent walk.v ?companion) (?companion animal.n)))
    (?e (and (?agent ((adv-a (for.p (k trip.n))) take.v) ?companion) (?companion agent.n))))
  (:Examples
    (!x1 "Mom took the children to the zoo.")
    (!x2 "He walked the dog."))
  (:Counterexamples
    (!y1 "Mom took the plates to the kitchen.")))

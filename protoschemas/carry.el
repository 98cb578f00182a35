; Moving something along with oneself.
(epi-schema ((?agent ((adv-a (to.p ?place)) carry.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent (or agent.n vehicle.n)))
    (!r2 (?item (or object.n agent.n)))
    (!r3 (?place (or place.n agent.n event.n object.n)))
    (!r4 (not (?place action.n))))
  (:Goals
    (?g1 (?agent want.v (that (?item (at.p ?place))))))
  (:Postconds
    (?p1 (?item (at.p ?place))))
  (:Paraphrases
    (?e (?agent bring.v ?item))
    (?e (?agent haul.v ?item))
    (?e (?agent deliver.v ?item))
    (?e (?agent move.v ?item))
    (?e (?agent bring_in.v ?item))
    (?e (?agent bring_over.v ?item))
    (?e (?agent carry_out.v ?item))
    (?e (?agent ((adv-a (to.p ?place)) take.v) ?item))
    (?e (and (?agent ((adv-a (to.p ?place)) take.v) ?item) (?item medicine.n)))
    (?e (?agent take_outside.v ?item))
    (?e (?agent take_inside.v ?item)))
  (:Examples
    (!x1 "He carried the box to the garage.")
    (!x2 "She brought a salad."))
  (:Counterexamples
    (!y1 "He took a train to the city.")))

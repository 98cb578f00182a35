; Setting something somewhere.
(epi-schema ((?agent ((adv-a (on.p ?surface)) ((adv-a (in.p ?container)) put.v)) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n agent.n)))
    (!r3 (?container (or object.n place.n)))
    (!r4 (?surface (or object.n place.n))))
  (:Preconds
    (?i1 (?agent have.v ?item)))
  (:Postconds
    (?p1 (?item (in.p ?container)))
    (?p2 (?item (on.p ?surface))))
  (:Paraphrases
    (?e (?agent place.v ?item))
    (?e (?agent set.v ?item))
    (?e (?agent lay.v ?item))
    (?e (?agent put_down.v ?item))
    (?e (?agent set_down.v ?item))
    (?e (?agent put_in.v ?item))
    (?e (?agent insert.v ?item))
    (?e (?agent stack.v ?item))
    (?e (?agent position.v ?item))
    (?e (?agent ((adv-a (in.p ?container)) stick.v) ?item))
    (?e (?agent ((adv-a (in.p ?container)) slide.v) ?item))
    (?e (?agent ((adv-a (in.p ?container)) load.v) ?item))
    (?e (?agent ((adv-a (in.p ?container)) drop.v) ?item))
    (?e (?agent ((adv-a (in.p ?container)) pop.v) ?item))
    (?e (?agent ((adv-a (in.p ?container)) slip.v) ?item))
    (?e (?agent load.v ?item))
    (?e (?agent spread.v ?item))
    (?e (?agent hang.v ?item))
    (?e (?agent hang_up.v ?item))
    (?e (?agent put_up.v ?item))
    (?e (?agent lay_out.v ?item)))
  (:Examples
    (!x1 "She put the milk in the fridge.")
    (!x2 "He placed the vase on the shelf."))
  (:Counterexamples
    (!y1 "She put on her coat.")))

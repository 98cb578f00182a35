; Eating.
(epi-schema ((?agent eat.v ?food) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?food (or food.n plant.n animal.n))))
  (:Goals
    (?g1 (not (?agent want.v (ka hungry.a)))))
  (:Preconds
    (?i1 (?agent hungry.a))
    (?i2 (?agent have.v ?food)))
  (:Postconds
    (?p1 (not (?agent hungry.a)))
    (?p2 (not (?agent have.v ?food))))
  (:Paraphrases
    (?e (?agent eat.v))
    (?e (?agent dine.v))
    (?e (?agent eat_out.v))
    (?e (?agent eat_up.v ?food))
    (?e (?agent devour.v ?food))
    (?e (?agent gobble.v ?food))
    (?e (?agent gobble_up.v ?food))
    (?e (?agent munch.v ?food))
    (?e (?agent nibble.v ?food))
    (?e (?agent chew.v ?food))
    (?e (?agent swallow.v ?food))
    (?e (?agent consume.v ?food))
    (?e (?agent ((adv-a (on.p ?food)) munch.v)))
    (?e (?agent ((adv-a (on.p ?food)) nibble.v)))
    (?e (?agent ((adv-a (on.p ?food)) snack.v)))
    (?e (?agent ((adv-a (on.p ?food)) feast.v)))
    (?e (?agent ((adv-a (on.p ?food)) chew.v)))
    (?e (and (?agent have.v ?food) (?food meal.n)))
    (?e (and (?agent finish.v ?food) (?food food.n)))
    (?e (?agent take.v (k bite.n)))
    (?e (?agent ((adv-a (of.p ?food)) take.v) (k bite.n))))
  (:Examples
    (!x1 "The boy ate an apple.")
    (!x2 "They had breakfast."))
  (:Counterexamples
    (!y1 "The boy did not eat the apple.")
    (!y2 "They had a dog.")))

; Putting something in the earth to grow.
(epi-schema ((?agent ((adv-a (in.p ?ground)) plant.v) ?plant) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?plant (or plant.n food.n garden.n)))
    (!r3 (?ground (or place.n object.n))))
  (:Goals
    (?g1 (?agent want.v (that (?plant grow.v)))))
  (:Preconds
    (?i1 (?agent have.v ?plant)))
  (:Postconds
    (?p1 (?plant (in.p ?ground))))
  (:Paraphrases
    (?e (?agent sow.v ?plant))
    (?e (and (?agent grow.v ?plant) (?plant (or plant.n food.n)))))
  (:Examples
    (!x1 "She planted some beans."))
  (:Counterexamples
    (!y1 "She cooked some beans.")))

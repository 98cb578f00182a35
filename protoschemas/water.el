; Giving a plant water.
(epi-schema ((?agent water.v ?plant) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?plant (or plant.n place.n food.n substance.n))))
  (:Goals
    (?g1 (?agent want.v (that (?plant grow.v)))))
  (:Postconds
    (?p1 (?plant wet.a)))
  (:Examples
    (!x1 "He watered the roses."))
  (:Counterexamples
    (!y1 "He drank some water.")))

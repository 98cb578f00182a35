; Making something that was not there before.
(epi-schema ((?agent make.v ?product) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?product (or object.n place.n)))
    (!r3 (not (?product money.n))))
  (:Goals
    (?g1 (?agent want.v (ka (have.v ?product)))))
  (:Preconds
    (?i1 (not (?agent have.v ?product))))
  (:Postconds
    (?p1 (?agent have.v ?product)))
  (:Paraphrases
    (?e (?agent build.v ?product))
    (?e (?agent create.v ?product))
    (?e (?agent construct.v ?product))
    (?e (?agent assemble.v ?product))
    (?e (?agent craft.v ?product))
    (?e (?agent knit.v ?product))
    (?e (?agent sew.v ?product))
    (?e (?agent put_together.v ?product))
    (?e (and (?agent put_up.v ?product) (?product (or tent.n fence.n))))
    (?e (and (?agent pitch.v ?product) (?product (or tent.n fence.n)))))
  (:Examples
    (!x1 "They built a sandcastle.")
    (!x2 "She made a birdhouse."))
  (:Counterexamples
    (!y1 "She made a mistake.")
    (!y2 "She made a sandwich.")
    (!y3 "He made money.")))

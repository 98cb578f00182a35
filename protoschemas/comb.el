; Making hair neat.
(epi-schema ((?agent comb.v ?hair) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?hair (or body_part.n animal.n))))
  (:Goals
    (?g1 (?agent want.v (that (?hair neat.a)))))
  (:Postconds
    (?p1 (?hair neat.a)))
  (:Paraphrases
    (?e (?agent brush.v ?hair))
    (?e (?agent style.v ?hair))
    (?e (?agent groom.v ?hair)))
  (:Examples
    (!x1 "She brushed her hair."))
  (:Counterexamples
    (!y1 "She brushed her teeth.")))

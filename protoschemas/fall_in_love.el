; Coming to love.
(epi-schema ((?agent ((adv-a (with.p ?other)) fall_in_love.v)) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?other entity.n)))
  (:Postconds
    (?p1 (?agent love.v ?other)))
  (:Paraphrases
    (?e (?agent ((adv-a (in.p (k love.n))) fall.v))))
  (:Examples
    (!x1 "Ana fell in love with Tom."))
  (:Counterexamples
    (!y1 "Ana fell in the mud.")))

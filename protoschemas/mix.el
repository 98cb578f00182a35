; Stirring things together.
(epi-schema ((?agent ((adv-a (in.p ?container)) mix.v) ?items) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?items object.n))
    (!r3 (?container container.n)))
  (:Postconds
    (?p1 (?items mixed.a)))
  (:Paraphrases
    (?e (?agent mix.v))
    (?e (?agent stir.v))
    (?e (?agent stir.v ?items))
    (?e (?agent blend.v ?items))
    (?e (?agent whisk.v ?items))
    (?e (?agent combine.v ?items))
    (?e (?agent knead.v ?items))
    (?e (?agent mix_up.v ?items))
    (?e (?agent mix_together.v ?items))
    (?e (?agent stir_in.v ?items))
    (?e (?agent mix_in.v ?items))
    (?e (and (?agent beat.v ?items) (?items food.n)))
    (?e (and (?agent whip.v ?items) (?items food.n))))
  (:Examples
    (!x1 "She stirred the paint.")
    (!x2 "He mixed the sand and the water."))
  (:Counterexamples
    (!y1 "He beat his brother.")))

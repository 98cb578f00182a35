; Becoming aware of something by ear.
(epi-schema ((?agent hear.v ?sound) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?sound entity.n)))
  (:Paraphrases
    (?e (?agent overhear.v ?sound))
    (?e (?agent ((adv-a (about.p ?sound)) hear.v))))
  (:Examples
    (!x1 "She heard a noise."))
  (:Counterexamples
    (!y1 "She made a noise.")))

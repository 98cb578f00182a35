; Laughing.
(epi-schema ((?agent ((adv-a (at.p ?cause)) laugh.v)) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?cause entity.n)))
  (:Preconds
    (?i1 (?agent happy.a)))
  (:Paraphrases
    (?e (?agent giggle.v))
    (?e (?agent chuckle.v)))
  (:Examples
    (!x1 "The children laughed.")
    (!x2 "She giggled at the joke."))
  (:Counterexamples
    (!y1 "The children cried.")))

; Singing.
(epi-schema ((?agent sing.v ?song) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?song information.n)))
  (:Preconds
    (?i1 (?agent know.v ?song)))
  (:Paraphrases
    (?e (?agent sing.v))
    (?e (?agent hum.v))
    (?e (?agent sing_along.v))
    (?e (?agent hum.v ?song)))
  (:Examples
    (!x1 "They sang a song."))
  (:Counterexamples
    (!y1 "They heard a song.")))

; Making music or putting on a show.
(epi-schema ((?agent ((adv-a (on.p ?instrument)) perform.v) ?piece) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?piece (or music.n show.n)))
    (!r3 (?instrument instrument.n)))
  (:Preconds
    (?i1 (?agent have.v ?instrument)))
  (:Paraphrases
    (?e (?agent perform.v))
    (?e (and (?agent play.v ?instrument) (?instrument instrument.n)))
    (?e (and (?agent play.v ?piece) (?piece music.n))))
  (:Examples
    (!x1 "She played the piano.")
    (!x2 "The band performed."))
  (:Counterexamples
    (!y1 "She played chess.")))

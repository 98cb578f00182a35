; Coming to know.
(epi-schema ((?agent ((adv-a (about.p ?topic)) learn.v) ?fact) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?fact entity.n))
    (!r3 (?topic entity.n)))
  (:Preconds
    (?i1 (not (?agent know.v ?fact))))
  (:Postconds
    (?p1 (?agent know.v ?fact)))
  (:Paraphrases
    (?e (?agent learn.v))
    (?e (?agent find_out.v ?fact))
    (?e (?agent figure_out.v ?fact))
    (?e (?agent realize.v ?fact))
    (?e (?agent find_out.v))
    (?e (and (?agent discover.v ?fact) (?fact proposition.n)))
    (?e (and (?agent notice.v ?fact) (?fact proposition.n)))
    (?e (and (?agent find.v ?fact) (?fact proposition.n)))
    (?e (and (?agent see.v ?fact) (?fact proposition.n)))
    (?e (and (?agent hear.v ?fact) (?fact proposition.n))))
  (:Examples
    (!x1 "He learned a new word.")
    (!x2 "She realized that the door was open."))
  (:Counterexamples
    (!y1 "He forgot a word.")))

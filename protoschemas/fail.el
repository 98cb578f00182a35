; Losing or failing.
(epi-schema ((?agent fail.v ?contest) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?contest event.n)))
  (:Postconds
    (?p1 (not (?agent happy.a))))
  (:Paraphrases
    (?e (?agent fail.v))
    (?e (?agent lose.v))
    (?e (and (?agent lose.v ?contest) (?contest (or game.n fight.n))))
    (?e (?agent miss.v (k shot.n))))
  (:Examples
    (!x1 "Our team lost the game.")
    (!x2 "He failed the exam."))
  (:Counterexamples
    (!y1 "He lost his hat.")))

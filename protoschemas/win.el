; Coming first.
(epi-schema ((?agent win.v ?contest) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?contest (or event.n object.n)))
    (!r3 (?rival agent.n)))
  (:Goals
    (?g1 (?agent want.v (ka win.v))))
  (:Postconds
    (?p1 (?agent happy.a)))
  (:Paraphrases
    (?e (?agent win.v))
    (?e (and (?agent beat.v ?rival) (?rival group.n)))
    (?e (and (?agent defeat.v ?rival) (?rival group.n))))
  (:Examples
    (!x1 "Our team won the game."))
  (:Counterexamples
    (!y1 "Our team lost the game.")))

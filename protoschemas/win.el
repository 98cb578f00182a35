; Coming first.
(epi-schema ((?agent win.v ?contest) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?contest (or event.n object.n)))
    (!r3 (?rival agent.n))
    (!r4 (?points event.n)))
  (:Goals
    (?g1 (?agent want.v (ka win.v))))
  (:Postconds
    (?p1 (?agent happy.a)))
  (:Paraphrases
    (?e (?agent win.v))
    (?e (and (?agent beat.v ?rival) (?rival group.n)))
    (?e (and (?agent defeat.v ?rival) (?rival group.n)))
    (?e (?agent score.v))
    (?e (?agent score.v (k goal.n)))
    (?e (?agent score.v (k point.n)))
    (?e (and (?agent score.v ?points) (?points (or run.n touchdown.n home_run.n)))))
  (:Examples
    (!x1 "Our team won the game."))
  (:Counterexamples
    (!y1 "Our team lost the game.")))

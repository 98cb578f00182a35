; Taking pleasure in something.
(epi-schema ((?agent enjoy.v ?thing) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?thing entity.n)))
  (:Postconds
    (?p1 (?agent happy.a)))
  (:Paraphrases
    (?e (?agent like.v ?thing))
    (?e (?agent love.v ?thing))
    (?e (?agent adore.v ?thing))
    (?e (?agent have.v (k fun.n)))
    (?e (?agent have.v (k blast.n))))
  (:Examples
    (!x1 "They enjoyed the concert.")
    (!x2 "She loved to paint."))
  (:Counterexamples
    (!y1 "She did not like the concert.")))

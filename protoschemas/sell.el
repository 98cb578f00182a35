; Giving something for money.
(epi-schema ((?agent ((adv-a (to.p ?buyer)) sell.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent (or agent.n store.n)))
    (!r2 (?item (or object.n animal.n place.n)))
    (!r3 (?buyer agent.n)))
  (:Goals
    (?g1 (?agent want.v (ka (have.v (k money.n))))))
  (:Preconds
    (?i1 (?agent have.v ?item)))
  (:Postconds
    (?p1 (?buyer have.v ?item))
    (?p2 (?agent have.v (k money.n))))
  (:Examples
    (!x1 "The farmer sold a cow to his neighbor."))
  (:Counterexamples
    (!y1 "The farmer bought a cow.")))

; Taking something into one's hands.
(epi-schema ((?agent ((adv-a (from.p ?source)) take.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n animal.n child.n)))
    (!r3 (?source (or object.n place.n agent.n))))
  (:Goals
    (?g1 (?agent want.v (ka (have.v ?item)))))
  (:Preconds
    (?i1 (not (?agent have.v ?item))))
  (:Postconds
    (?p1 (?agent have.v ?item)))
  (:Paraphrases
    (?e (?agent grab.v ?item))
    (?e (?agent pick_up.v ?item))
    (?e (?agent snatch.v ?item))
    (?e (?agent seize.v ?item))
    (?e (?agent fetch.v ?item))
    (?e (?agent scoop_up.v ?item))
    (?e (?agent retrieve.v ?item))
    (?e (and (?agent pick.v ?item) (?item (or plant.n fruit.n vegetable.n)))))
  (:Examples
    (!x1 "Lee took a cookie from the jar.")
    (!x2 "She picked up the pen."))
  (:Counterexamples
    (!y1 "Lee took a bus.")
    (!y2 "Lee took a bath.")
    (!y3 "Lee did not take the cookie.")))

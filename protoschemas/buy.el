; Getting something by paying for it.
(epi-schema ((?agent ((adv-a (from.p ?seller)) buy.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item entity.n))
    (!r3 (?seller (or agent.n place.n)))
    (!r4 (not (?item time.n)))
    (!r5 (?recipient agent.n)))
  (:Goals
    (?g1 (?agent want.v (ka (have.v ?item)))))
  (:Preconds
    (?i1 (not (?agent have.v ?item))))
  (:Steps
    (?e1 (?agent ((adv-a (for.p ?item)) pay.v))))
  (:Postconds
    (?p1 (?agent have.v ?item)))
  (:Paraphrases
    (?e (?agent purchase.v ?item))
    (?e (?agent buy.v ?recipient ?item)))
  (:Examples
    (!x1 "Mia bought a kite.")
    (!x2 "He purchased a lamp from a neighbor."))
  (:Counterexamples
    (!y1 "Mia did not buy a kite.")
    (!y2 "Mia sold a kite.")))

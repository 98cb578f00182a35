(epi-schema ((?person go_to_store.v ?store) ** ?e)
  (:Roles
    (!r1 (?person person.n))
    (!r2 (?store store.n))
    (!r3 (?item object.n))
    (!r4 (?item toy.n)))
  (:Goals
    (?g1 (?person want.v (ka (have.v ?item)))))
  (:Preconds
    (?i1 (not (?person have.v ?item))))
  (:Steps
    (?e1 (?person ((adv-a (to.p ?store)) go.v)))
    (?e2 (?person ((adv-a (for.p ?item)) look.v)))
    (?e3 (?person buy.v ?item)))
  (:Postconds
    (?p1 (?person have.v ?item)))
  (:Episode-relations
    (!w1 (?e1 before ?e2))
    (!w2 (?e2 before ?e3))
    (!w3 (?p1 postcond-of ?e3)))
  (:Certainties
    (!c1 (!r4 certain-to-degree (/ 6 20)))
    (!c2 (!e2 certain-to-degree (/ 12 20)))))

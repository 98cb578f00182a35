; going to a store: learned from 20 stories
(epi-schema ((?person go_to_store.v ?store) ** ?e)
  (:Roles
    (!r1 (?person person.n))
    (!r2 (?store store.n))
    (!r3 (?item object.n))
    (!r4 (?item toy.n))
    (!r5 (?shopping_cart shopping_cart.n))
    (!r6 (?shopping_cart (in.p ?store)))
    (!r7 (?cashier person.n))
    (!r8 (?car car.n))
    (!r9 (?car (pertain-to ?person)))
    (!r10 (?home home.n))
    (!r11 (?list list.n))
    (!r12 (?coin (plur coin.n))))
  (:Goals
    (?g1 (?person want.v (ka (have.v ?item)))))
  (:Preconds
    (?i1 (not (?person have.v ?item))))
  (:Steps
    (?e1 (?person write.v ?list))
    (?e2 (?person ((adv-a (in.p ?car)) get.v)))
    (?e3 (?person ((adv-a (to.p ?store)) go.v)))
    (?e4 (?person take.v ?shopping_cart))
    (?e5 (?person ((adv-a (for.p ?item)) look.v)))
    (?e6 (?person check.v ?list))
    (?e7 (?person ((adv-a (in.p ?shopping_cart)) put.v) ?item))
    (?e8 (?cashier greet.v ?person))
    (?e9 (?person ((adv-a (with.p ?coin)) buy.v) ?item))
    (?e10 (?person thank.v ?cashier))
    (?e11 (?person ((adv-a (to.p ?home)) go.v)))
    (?e12 (?person smile.v)))
  (:Postconds
    (?p1 (?person have.v ?item)))
  (:Episode-relations
    (!w1 (?e1 before ?e3)) (!w2 (?e2 before ?e3)) (!w3 (?e3 before ?e4)) (!w4 (?e3 before ?e5))
    (!w5 (?e3 before ?e6)) (!w6 (?e4 before ?e7)) (!w7 (?e5 before ?e7)) (!w8 (?e7 before ?e9))
    (!w9 (?e6 before ?e9)) (!w10 (?e8 before ?e9)) (!w11 (?e9 before ?e10)) (!w12 (?e9 before ?e11))
    (!w13 (?e11 before ?e12)) (!w14 (?p1 postcond-of ?e9)) (!w15 (?i1 precond-of ?e9)))
  (:Paraphrases
    (?e9 (?person purchase.v ?item)))
  (:Certainties
    (!c1 (!r4 certain-to-degree (/ 6 20))) (!c2 (!e1 certain-to-degree (/ 7 20)))
    (!c3 (!e3 certain-to-degree (/ 19 20))) (!c4 (!e5 certain-to-degree (/ 12 20)))
    (!c5 (!e9 certain-to-degree (/ 18 20))))
  (:Instances
    (!m1 (?e3 instance-of go.v)) (!m2 (?e9 instance-of buy.v)))
  (:Subordinate-constraints
    (!s1 ((?agent<- ?e9) = ?person)) (!s2 ((?item<- ?e9) = ?item)))
  (:Votes
    (!v1 (!w1 told-so-in (/ 6 7))))
  (:Topic "going to a store")
  (:Run (stories 20) (model "tiny") (seed 0) (method "default")))

; Saying that someone may have something.
(epi-schema ((?agent ((adv-a (to.p ?recipient)) offer.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n animal.n job.n help.n ride.n)))
    (!r3 (?recipient agent.n)))
  (:Goals
    (?g1 (?agent want.v (that (?recipient have.v ?item)))))
  (:Paraphrases
    (?e (?agent offer.v ?recipient ?item))
    (?e (?agent share.v ?item))
    (?e (?agent ((adv-a (with.p ?recipient)) share.v) ?item)))
  (:Examples
    (!x1 "She offered a sandwich to her friend."))
  (:Counterexamples
    (!y1 "She ate a sandwich.")))

; Handing something over.
(epi-schema ((?agent ((adv-a (to.p ?recipient)) give.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n animal.n)))
    (!r3 (?recipient agent.n)))
  (:Goals
    (?g1 (?agent want.v (that (?recipient have.v ?item)))))
  (:Preconds
    (?i1 (?agent have.v ?item)))
  (:Postconds
    (?p1 (?recipient have.v ?item))
    (?p2 (not (?agent have.v ?item))))
  (:Paraphrases
    (?e (?agent hand.v ?item))
    (?e (?agent hand_over.v ?item))
    (?e (?agent hand_out.v ?item))
    (?e (?agent hand_in.v ?item))
    (?e (?agent turn_in.v ?item))
    (?e (?agent give_away.v ?item))
    (?e (?agent donate.v ?item))
    (?e (?agent submit.v ?item))
    (?e (?agent lend.v ?item))
    (?e (?agent ((adv-a (to.p ?recipient)) pass.v) ?item))
    (?e (?agent ((adv-a (to.p ?recipient)) present.v) ?item))
    (?e (?agent give.v ?recipient ?item))
    (?e (?agent hand.v ?recipient ?item))
    (?e (?agent pass.v ?recipient ?item))
    (?e (?agent lend.v ?recipient ?item)))
  (:Examples
    (!x1 "Sam gave the book to Jill.")
    (!x2 "She handed him a cup."))
  (:Counterexamples
    (!y1 "Sam gave a speech.")))

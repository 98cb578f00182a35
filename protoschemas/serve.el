; Setting food before someone.
(epi-schema ((?agent ((adv-a (to.p ?guest)) serve.v) ?food) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?food (or food.n drink.n)))
    (!r3 (?guest agent.n)))
  (:Goals
    (?g1 (?agent want.v (that (?guest have.v ?food)))))
  (:Preconds
    (?i1 (?food ready.a)))
  (:Postconds
    (?p1 (?guest have.v ?food)))
  (:Paraphrases
    (?e (and (?agent serve.v ?guest) (?guest person.n)))
    (?e (?agent serve.v ?guest ?food)))
  (:Examples
    (!x1 "The waiter served the soup."))
  (:Counterexamples
    (!y1 "He served in the army.")))

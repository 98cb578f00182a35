; Giving food to someone who needs it.
(epi-schema ((?agent feed.v ?eater) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?eater agent.n))
    (!r3 (?food (or food.n drink.n plant.n))))
  (:Goals
    (?g1 (?agent want.v (that (?eater eat.v)))))
  (:Preconds
    (?i1 (?eater hungry.a)))
  (:Postconds
    (?p1 (not (?eater hungry.a))))
  (:Paraphrases
    (?e (?agent ((adv-a (to.p ?eater)) feed.v) ?food))
    (?e (?agent feed.v ?eater ?food))
    (?e (and (?agent feed.v ?food) (?food food.n))))
  (:Examples
    (!x1 "The farmer fed the pigs."))
  (:Counterexamples
    (!y1 "The farmer sold the pigs.")))

; Trying a little of something.
(epi-schema ((?agent taste.v ?food) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?food (or food.n drink.n))))
  (:Preconds
    (?i1 (?agent have.v ?food)))
  (:Paraphrases
    (?e (and (?agent try.v ?food) (?food (or food.n drink.n))))
    (?e (and (?agent sample.v ?food) (?food (or food.n drink.n))))
    (?e (and (?agent lick.v ?food) (?food food.n))))
  (:Examples
    (!x1 "She tasted the soup.")
    (!x2 "He tried the cheese."))
  (:Counterexamples
    (!y1 "He tried to sing.")))

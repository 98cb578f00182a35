; Preparing food.
(epi-schema ((?agent cook.v ?food) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?food (or food.n drink.n animal.n))))
  (:Preconds
    (?i1 (not (?food ready.a))))
  (:Postconds
    (?p1 (?food ready.a)))
  (:Paraphrases
    (?e (?agent cook.v))
    (?e (?agent bake.v))
    (?e (?agent bake.v ?food))
    (?e (?agent fry.v ?food))
    (?e (?agent boil.v ?food))
    (?e (?agent grill.v ?food))
    (?e (?agent roast.v ?food))
    (?e (?agent toast.v ?food))
    (?e (?agent brew.v ?food))
    (?e (?agent scramble.v ?food))
    (?e (?agent steam.v ?food))
    (?e (?agent simmer.v ?food))
    (?e (?agent microwave.v ?food))
    (?e (?agent cook_up.v ?food))
    (?e (and (?agent make.v ?food) (?food (or food.n drink.n))))
    (?e (and (?agent prepare.v ?food) (?food (or food.n drink.n))))
    (?e (and (?agent fix.v ?food) (?food (or food.n drink.n))))
    (?e (and (?food cook.v) (?food food.n)))
    (?e (and (?food bake.v) (?food food.n)))
    (?e (and (?food boil.v) (?food food.n)))
    (?e (and (?food simmer.v) (?food food.n))))
  (:Examples
    (!x1 "Dad cooked some rice.")
    (!x2 "She made a sandwich."))
  (:Counterexamples
    (!y1 "She made a birdhouse.")))

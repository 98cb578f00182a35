; Undressing.
(epi-schema ((?agent take_off.v ?clothes) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?clothes (or clothing.n jewelry.n))))
  (:Preconds
    (?i1 (?agent wear.v ?clothes)))
  (:Postconds
    (?p1 (not (?agent wear.v ?clothes))))
  (:Paraphrases
    (?e (and (?agent remove.v ?clothes) (?clothes (or clothing.n jewelry.n))))
    (?e (and (?agent pull_off.v ?clothes) (?clothes (or clothing.n jewelry.n))))
    (?e (and (?agent slip_off.v ?clothes) (?clothes (or clothing.n jewelry.n))))
    (?e (and (?agent kick_off.v ?clothes) (?clothes (or clothing.n jewelry.n))))
    (?e (?agent undress.v))
    (?e (?agent get_undressed.v)))
  (:Examples
    (!x1 "She took off her shoes."))
  (:Counterexamples
    (!y1 "The plane took off.")))

; Filling a bag with things to take along.
(epi-schema ((?agent pack.v ?luggage) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?luggage object.n)))
  (:Postconds
    (?p1 (?luggage packed.a)))
  (:Paraphrases
    (?e (?agent pack.v))
    (?e (?agent pack_up.v))
    (?e (?agent pack_up.v ?luggage))
    (?e (?agent bag.v ?luggage)))
  (:Examples
    (!x1 "She packed her suitcase."))
  (:Counterexamples
    (!y1 "She lost her suitcase.")))

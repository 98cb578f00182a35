; Touching.
(epi-schema ((?agent touch.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n agent.n))))
  (:Paraphrases
    (?e (?agent rub.v ?item))
    (?e (?agent tap.v ?item))
    (?e (?agent poke.v ?item))
    (?e (?agent ((adv-a (on.p ?item)) knock.v)))
    (?e (?agent ((adv-a (at.p ?item)) knock.v))))
  (:Examples
    (!x1 "He touched the wall."))
  (:Counterexamples
    (!y1 "He painted the wall.")))

; Moving something away from oneself, or along in front.
(epi-schema ((?agent push.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n agent.n))))
  (:Goals
    (?g1 (?agent want.v (ka (move.v ?item)))))
  (:Paraphrases
    (?e (?agent shove.v ?item))
    (?e (?agent roll.v ?item))
    (?e (?agent wheel.v ?item))
    (?e (?agent ((adv-a (on.p ?item)) push.v))))
  (:Examples
    (!x1 "He pushed the wagon."))
  (:Counterexamples
    (!y1 "He pushed the button.")))

; Drawing something towards oneself, or along behind.
(epi-schema ((?agent pull.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent (or agent.n vehicle.n)))
    (!r2 (?item (or object.n agent.n))))
  (:Goals
    (?g1 (?agent want.v (ka (move.v ?item)))))
  (:Paraphrases
    (?e (?agent drag.v ?item))
    (?e (?agent tug.v ?item))
    (?e (?agent tow.v ?item))
    (?e (?agent yank.v ?item))
    (?e (?agent pull_up.v ?item))
    (?e (?agent pull_in.v ?item))
    (?e (?agent pull_down.v ?item))
    (?e (?agent ((adv-a (on.p ?item)) pull.v)))
    (?e (?agent ((adv-a (on.p ?item)) tug.v))))
  (:Examples
    (!x1 "The horse pulled the wagon."))
  (:Counterexamples
    (!y1 "He pushed the wagon.")))

; Picking one of several.
(epi-schema ((?agent choose.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item entity.n))
    (!r3 (not (?item action.n))))
  (:Goals
    (?g1 (?agent want.v ?item)))
  (:Paraphrases
    (?e (?agent select.v ?item))
    (?e (?agent pick_out.v ?item))
    (?e (?agent pick.v ?item))
    (?e (?agent ((adv-a (on.p ?item)) decide.v)))
    (?e (?agent ((adv-a (on.p ?item)) settle.v))))
  (:Examples
    (!x1 "She chose a red scarf.")
    (!x2 "He picked out a shirt."))
  (:Counterexamples
    (!y1 "She chose to stay.")))

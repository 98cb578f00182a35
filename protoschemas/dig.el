; Digging.
(epi-schema ((?agent ((adv-a (with.p ?tool)) dig.v) ?hole) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?hole (or object.n place.n)))
    (!r3 (?tool tool.n)))
  (:Paraphrases
    (?e (?agent dig.v))
    (?e (?agent dig_up.v ?hole))
    (?e (?agent dig_out.v ?hole))
    (?e (and (?agent dig.v ?hole) (?hole substance.n)))
    (?e (and (?agent shovel.v ?hole) (?hole substance.n))))
  (:Examples
    (!x1 "The dog dug a hole."))
  (:Counterexamples
    (!y1 "The dog fell into a hole.")))

; Making something hot.
(epi-schema ((?agent heat.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item object.n)))
  (:Preconds
    (?i1 (not (?item hot.a))))
  (:Postconds
    (?p1 (?item hot.a)))
  (:Paraphrases
    (?e (?agent heat_up.v ?item))
    (?e (?agent warm.v ?item))
    (?e (?agent warm_up.v ?item))
    (?e (?agent preheat.v ?item))
    (?e (?agent reheat.v ?item))
    (?e (?agent melt.v ?item)))
  (:Examples
    (!x1 "He heated the pan."))
  (:Counterexamples
    (!y1 "He washed the pan.")))

; Showing a sign of illness.
(epi-schema ((?agent cough.v) ** ?e)
  (:Roles
    (!r1 (?agent agent.n)))
  (:Preconds
    (?i1 (?agent sick.a)))
  (:Paraphrases
    (?e (?agent sneeze.v))
    (?e (?agent sniffle.v)))
  (:Examples
    (!x1 "The boy sneezed.")
    (!x2 "She coughed all night."))
  (:Counterexamples
    (!y1 "She did not cough.")))

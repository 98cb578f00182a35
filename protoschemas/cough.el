; Showing a sign of illness.
(epi-schema ((?agent cough.v) ** ?e)
  (:Roles
    (!r1 (?agent agent.n)))
  (:Preconds
    (?i1 (?agent sick.a)))
  (:Paraphrases
    (?e (?agent sneeze.v))
    (?e (?agent vomit.v))
    (?e (?agent throw_up.v))
    (?e (?agent sniffle.v))
    (?e (?agent catch.v (k illness.n)))
    (?e (?agent get.v (k illness.n)))
    (?e (?agent run.v (k fever.n))))
  (:Examples
    (!x1 "The boy sneezed.")
    (!x2 "She caught a cold."))
  (:Counterexamples
    (!y1 "She caught a ball.")))

; Dying.
(epi-schema ((?agent die.v) ** ?e)
  (:Roles
    (!r1 (?agent (or agent.n plant.n)))
    (!r2 (?killer entity.n)))
  (:Preconds
    (?i1 (?agent alive.a)))
  (:Postconds
    (?p1 (not (?agent alive.a))))
  (:Paraphrases
    (?e (?agent pass_away.v))
    (?e (?agent drown.v))
    (?e (?killer kill.v ?agent)))
  (:Examples
    (!x1 "The old dog died."))
  (:Counterexamples
    (!y1 "The battery died.")))

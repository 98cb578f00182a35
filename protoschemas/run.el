; Running, with no destination named.
(epi-schema ((?agent run.v) ** ?e)
  (:Roles
    (!r1 (?agent agent.n)))
  (:Paraphrases
    (?e (?agent jog.v))
    (?e (?agent sprint.v))
    (?e (?agent race.v))
    (?e (?agent run_around.v))
    (?e (?agent run_down.v))
    (?e (?agent run_up.v))
    (?e (?agent run_by.v))
    (?e (?agent run.v (k game.n)))
    (?e (?agent run.v (k mile.n)))
    (?e (?agent ((adv-a (for.p (k run.n))) go.v)))
    (?e (?agent ((adv-a (for.p (k jog.n))) go.v))))
  (:Examples
    (!x1 "The boy ran across the field.")
    (!x2 "Nina jogged every morning."))
  (:Counterexamples
    (!y1 "She ran a small business.")))

; Jumping.
(epi-schema ((?agent jump.v) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?obstacle entity.n)))
  (:Paraphrases
    (?e (?agent hop.v))
    (?e (?agent leap.v))
    (?e (?agent bounce.v))
    (?e (?agent skip.v))
    (?e (?agent jump_up.v))
    (?e (?agent jump_down.v))
    (?e (?agent jump_around.v))
    (?e (?agent jump_off.v))
    (?e (?agent jump_out.v))
    (?e (?agent jump_in.v))
    (?e (?agent jump_over.v ?obstacle)))
  (:Examples
    (!x1 "The frog jumped over the log."))
  (:Counterexamples
    (!y1 "Prices jumped.")))

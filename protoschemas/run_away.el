; Fleeing.
(epi-schema ((?agent ((adv-a (from.p ?danger)) run_away.v)) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?danger (or agent.n place.n object.n))))
  (:Goals
    (?g1 (?agent want.v (ka get_away.v))))
  (:Postconds
    (?p1 (not (?agent (near.p ?danger)))))
  (:Paraphrases
    (?e (?agent escape.v))
    (?e (?agent flee.v))
    (?e (?agent get_away.v))
    (?e (?agent run_off.v))
    (?e (and (?agent ((adv-a (from.p ?danger)) run.v)) (?danger agent.n)))
    (?e (?agent escape.v ?danger))
    (?e (?agent flee.v ?danger)))
  (:Examples
    (!x1 "The rabbit ran away from the fox.")
    (!x2 "The prisoner escaped."))
  (:Counterexamples
    (!y1 "The rabbit ran to the tree.")))

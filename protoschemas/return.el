; Going back to where one was before.
(epi-schema ((?agent ((adv-a (from.p ?origin)) ((adv-a (to.p ?place)) return.v))) ** ?e)
  (:Roles
    (!r1 (?agent (or agent.n vehicle.n)))
    (!r2 (?place (or place.n agent.n event.n object.n)))
    (!r3 (?origin (or place.n event.n))))
  (:Preconds
    (?i1 (not (?agent (at.p ?place)))))
  (:Postconds
    (?p1 (?agent (at.p ?place))))
  (:Paraphrases
    (?e (?agent go_back.v))
    (?e (?agent come_back.v))
    (?e (?agent get_back.v))
    (?e (?agent head_back.v))
    (?e (?agent walk_back.v))
    (?e (?agent run_back.v))
    (?e (?agent drive_back.v))
    (?e (?agent fly_back.v))
    (?e (?agent hurry_back.v))
    (?e (?agent ride_back.v)))
  (:Examples
    (!x1 "Ben returned to his desk.")
    (!x2 "She came back to the house."))
  (:Counterexamples
    (!y1 "Ben returned the ladder.")))

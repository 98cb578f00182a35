; Going into a place.
(epi-schema ((?agent enter.v ?place) ** ?e)
  (:Roles
    (!r1 (?agent (or agent.n vehicle.n)))
    (!r2 (?place place.n)))
  (:Goals
    (?g1 (?agent want.v (ka (in.p ?place)))))
  (:Preconds
    (?i1 (not (?agent (in.p ?place)))))
  (:Postconds
    (?p1 (?agent (in.p ?place))))
  (:Paraphrases
    (?e (?agent ((adv-a (into.p ?place)) go.v)))
    (?e (?agent ((adv-a (into.p ?place)) walk.v)))
    (?e (?agent ((adv-a (into.p ?place)) come.v)))
    (?e (?agent ((adv-a (into.p ?place)) step.v)))
    (?e (?agent ((adv-a (into.p ?place)) run.v)))
    (?e (?agent ((adv-a (into.p ?place)) hurry.v)))
    (?e (?agent ((adv-a (into.p ?place)) rush.v)))
    (?e (?agent ((adv-a (into.p ?place)) sneak.v)))
    (?e (?agent ((adv-a (into.p ?place)) head.v)))
    (?e (?agent ((adv-a (into.p ?place)) pull.v)))
    (?e (?agent ((adv-a (inside.p ?place)) go.v)))
    (?e (?agent ((adv-a (inside.p ?place)) walk.v)))
    (?e (?agent ((adv-a (inside.p ?place)) come.v)))
    (?e (?agent ((adv-a (inside.p ?place)) step.v)))
    (?e (?agent ((adv-a (inside.p ?place)) head.v)))
    (?e (?agent go_in.v ?place))
    (?e (?agent come_in.v ?place))
    (?e (?agent enter.v))
    (?e (?agent go_in.v))
    (?e (?agent walk_in.v))
    (?e (?agent step_in.v))
    (?e (?agent go_inside.v))
    (?e (?agent walk_inside.v))
    (?e (?agent step_inside.v))
    (?e (?agent come_inside.v))
    (?e (?agent run_inside.v)))
  (:Examples
    (!x1 "The teacher entered the room.")
    (!x2 "We walked into the shop."))
  (:Counterexamples
    (!y1 "She entered her password.")))

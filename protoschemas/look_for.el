; Trying to find something.
(epi-schema ((?agent ((adv-a (in.p ?place)) look_for.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item entity.n))
    (!r3 (?place (or place.n object.n)))
    (!r4 (not (?item action.n))))
  (:Goals
    (?g1 (?agent want.v (ka (find.v ?item)))))
  (:Paraphrases
    (?e (?agent ((adv-a (for.p ?item)) search.v)))
    (?e (?agent ((adv-a (for.p ?item)) hunt.v)))
    (?e (?agent ((adv-a (for.p ?item)) look_around.v)))
    (?e (?agent ((adv-a (for.p ?item)) search_around.v)))
    (?e (?agent search.v))
    (?e (?agent search.v ?place))
    (?e (?agent ((adv-a (for.p ?item)) search.v) ?place))
    (?e (?agent seek.v ?item))
    (?e (?agent ((adv-a (under.p ?place)) look.v)))
    (?e (?agent ((adv-a (behind.p ?place)) look.v)))
    (?e (?agent look_everywhere.v))
    (?e (and (?agent ((adv-a (in.p ?place)) look.v)) (?place (or container.n room.n building.n land.n furniture.n))))
    (?e (?agent look_up.v ?item))
    (?e (?agent look_through.v ?place))
    (?e (and (?agent ((adv-a (through.p ?place)) go.v)) (?place container.n)))
    (?e (?agent research.v ?item)))
  (:Examples
    (!x1 "She looked for her keys.")
    (!x2 "They searched the attic."))
  (:Counterexamples
    (!y1 "She looked at her keys.")))

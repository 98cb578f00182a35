; Moving on foot, with no destination named.
(epi-schema ((?agent walk.v) ** ?e)
  (:Roles
    (!r1 (?agent agent.n)))
  (:Paraphrases
    (?e (?agent stroll.v))
    (?e (?agent wander.v))
    (?e (?agent hike.v))
    (?e (?agent march.v))
    (?e (?agent crawl.v))
    (?e (?agent limp.v))
    (?e (?agent walk_around.v))
    (?e (?agent wander_around.v))
    (?e (?agent walk_along.v))
    (?e (?agent walk_by.v))
    (?e (?agent walk_down.v))
    (?e (?agent walk_up.v))
    (?e (?agent take.v (k walk.n)))
    (?e (?agent have.v (k walk.n)))
    (?e (?agent take.v (k stroll.n)))
    (?e (?agent take.v (k hike.n)))
    (?e (?agent ((adv-a (for.p (k walk.n))) go.v)))
    (?e (?agent ((adv-a (on.p (k walk.n))) go.v)))
    (?e (?agent ((adv-a (on.p (k hike.n))) go.v))))
  (:Examples
    (!x1 "She walked through the woods.")
    (!x2 "They took a walk."))
  (:Counterexamples
    (!y1 "She walked to the door.")))

; Going up something with effort.
(epi-schema ((?agent climb.v ?height) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?height (or object.n place.n))))
  (:Goals
    (?g1 (?agent want.v (ka (reach.v ?height)))))
  (:Postconds
    (?p1 (?agent (on.p ?height))))
  (:Paraphrases
    (?e (?agent climb.v))
    (?e (?agent climb_up.v))
    (?e (?agent climb_up.v ?height))
    (?e (?agent ((adv-a (on.p ?height)) climb.v)))
    (?e (and (?agent go_up.v ?height) (?height (or structure.n tool.n land.n))))
    (?e (and (?agent walk_up.v ?height) (?height (or structure.n tool.n land.n))))
    (?e (and (?agent run_up.v ?height) (?height (or structure.n tool.n land.n)))))
  (:Examples
    (!x1 "The cat climbed the tree.")
    (!x2 "He climbed up the ladder."))
  (:Counterexamples
    (!y1 "The temperature climbed.")))

; Damaging.
(epi-schema ((?agent break.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent (or agent.n object.n weather.n)))
    (!r2 (?item (or object.n place.n))))
  (:Preconds
    (?i1 (not (?item broken.a))))
  (:Postconds
    (?p1 (?item broken.a)))
  (:Paraphrases
    (?e (?agent smash.v ?item))
    (?e (?agent shatter.v ?item))
    (?e (?agent crack.v ?item))
    (?e (?agent tear.v ?item))
    (?e (?agent rip.v ?item))
    (?e (?agent damage.v ?item))
    (?e (?agent destroy.v ?item))
    (?e (?agent ruin.v ?item))
    (?e (?agent wreck.v ?item))
    (?e (?agent crush.v ?item))
    (?e (?agent tear_up.v ?item))
    (?e (and (?item break.v) (?item object.n)))
    (?e (and (?item crack.v) (?item object.n)))
    (?e (and (?item shatter.v) (?item object.n)))
    (?e (and (?item snap.v) (?item object.n)))
    (?e (and (?item tear.v) (?item object.n)))
    (?e (and (?item rip.v) (?item object.n)))
    (?e (and (?item burst.v) (?item object.n)))
    (?e (and (?item pop.v) (?item object.n)))
    (?e (and (?item break_down.v) (?item object.n))))
  (:Examples
    (!x1 "The boy broke the window.")
    (!x2 "The vase shattered."))
  (:Counterexamples
    (!y1 "The boy broke his promise.")))

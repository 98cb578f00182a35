; Arriving: the end of a journey, seen from where it ends.
(epi-schema ((?agent ((adv-a (from.p ?origin)) ((adv-a (to.p ?place)) come.v))) ** ?e)
  (:Roles
    (!r1 (?agent (or agent.n vehicle.n)))
    (!r2 (?place (or place.n agent.n event.n object.n)))
    (!r3 (?origin (or place.n event.n))))
  (:Preconds
    (?i1 (not (?agent (at.p ?place)))))
  (:Postconds
    (?p1 (?agent (at.p ?place))))
  (:Paraphrases
    (?e (?agent arrive.v))
    (?e (?agent ((adv-a (at.p ?place)) arrive.v)))
    (?e (and (?agent ((adv-a (in.p ?place)) arrive.v)) (?place place.n)))
    (?e (?agent ((adv-a (to.p ?place)) get.v)))
    (?e (and (?agent reach.v ?place) (?place place.n)))
    (?e (?agent come_over.v))
    (?e (?agent come_by.v))
    (?e (?agent come_up.v))
    (?e (?agent come_along.v))
    (?e (?agent come_down.v))
    (?e (?agent show_up.v))
    (?e (?agent turn_up.v))
    (?e (?agent pull_up.v))
    (?e (?agent ((adv-a (at.p ?place)) pull_up.v)))
    (?e (?agent come_in.v)))
  (:Examples
    (!x1 "The guests arrived at the hotel.")
    (!x2 "Ben got to the office."))
  (:Counterexamples
    (!y1 "The storm came.")))

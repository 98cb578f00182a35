; Filling.
(epi-schema ((?agent ((adv-a (with.p ?contents)) fill.v) ?container) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?container (or object.n place.n)))
    (!r3 (?contents object.n)))
  (:Preconds
    (?i1 (not (?container full.a))))
  (:Postconds
    (?p1 (?container full.a))
    (?p2 (?contents (in.p ?container))))
  (:Paraphrases
    (?e (?agent fill_up.v ?container))
    (?e (?agent refill.v ?container))
    (?e (?agent fill_in.v ?container))
    (?e (and (?container fill.v) (?container container.n)))
    (?e (and (?container fill_up.v) (?container container.n))))
  (:Examples
    (!x1 "She filled the bucket with sand."))
  (:Counterexamples
    (!y1 "She emptied the bucket.")))

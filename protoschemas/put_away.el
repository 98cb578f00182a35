; Putting something where it is kept.
(epi-schema ((?agent ((adv-a (in.p ?container)) put_away.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item object.n))
    (!r3 (?container (or object.n place.n))))
  (:Preconds
    (?i1 (?agent have.v ?item)))
  (:Postconds
    (?p1 (?item (in.p ?container))))
  (:Paraphrases
    (?e (and (?agent store.v ?item) (?item object.n)))
    (?e (and (?agent stow.v ?item) (?item object.n)))
    (?e (and (?agent save.v ?item) (?item object.n)))
    (?e (?agent ((adv-a (in.p ?container)) keep.v) ?item))
    (?e (?agent put_back.v ?item)))
  (:Examples
    (!x1 "He put away the toys."))
  (:Counterexamples
    (!y1 "He played with the toys.")))

; Letting something fall.
(epi-schema ((?agent ((adv-a (on.p ?ground)) drop.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item object.n))
    (!r3 (?ground (or place.n object.n))))
  (:Preconds
    (?i1 (?agent have.v ?item)))
  (:Postconds
    (?p1 (not (?agent have.v ?item)))
    (?p2 (?item (on.p ?ground))))
  (:Paraphrases
    (?e (?agent spill.v ?item))
    (?e (?agent knock_over.v ?item))
    (?e (?agent knock_down.v ?item))
    (?e (and (?item spill.v) (?item (or liquid.n drink.n)))))
  (:Examples
    (!x1 "He dropped the plate.")
    (!x2 "She spilled the juice."))
  (:Counterexamples
    (!y1 "He dropped the class.")))

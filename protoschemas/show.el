; Letting someone see something.
(epi-schema ((?agent ((adv-a (to.p ?viewer)) show.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n place.n animal.n)))
    (!r3 (?viewer agent.n)))
  (:Goals
    (?g1 (?agent want.v (that (?viewer see.v ?item)))))
  (:Postconds
    (?p1 (?viewer see.v ?item)))
  (:Paraphrases
    (?e (?agent show_off.v ?item))
    (?e (?agent display.v ?item))
    (?e (?agent show.v ?viewer ?item)))
  (:Examples
    (!x1 "He showed his ticket to the guard."))
  (:Counterexamples
    (!y1 "He sold his ticket.")))

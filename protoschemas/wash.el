; Cleaning with water.
(epi-schema ((?agent ((adv-a (with.p ?cleaner)) wash.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n animal.n child.n)))
    (!r3 (?cleaner object.n)))
  (:Goals
    (?g1 (?agent want.v (that (?item clean.a)))))
  (:Preconds
    (?i1 (not (?item clean.a))))
  (:Postconds
    (?p1 (?item clean.a)))
  (:Paraphrases
    (?e (?agent rinse.v ?item))
    (?e (?agent scrub.v ?item))
    (?e (?agent rinse_off.v ?item))
    (?e (?agent rinse_out.v ?item))
    (?e (?agent wash_off.v ?item))
    (?e (?agent wash_out.v ?item))
    (?e (?agent shampoo.v ?item))
    (?e (?agent bathe.v ?item))
    (?e (?agent lather.v ?item))
    (?e (and (?agent do.v ?item) (?item (or dish.n laundry.n))))
    (?e (?agent wash_up.v))
    (?e (?agent rinse.v)))
  (:Examples
    (!x1 "She washed the dishes.")
    (!x2 "He rinsed the cup."))
  (:Counterexamples
    (!y1 "She dried the dishes.")))

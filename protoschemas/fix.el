; Mending.
(epi-schema ((?agent ((adv-a (with.p ?tool)) fix.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n place.n)))
    (!r3 (?tool object.n)))
  (:Goals
    (?g1 (not (?agent want.v (that (?item broken.a))))))
  (:Preconds
    (?i1 (?item broken.a)))
  (:Postconds
    (?p1 (not (?item broken.a))))
  (:Paraphrases
    (?e (?agent repair.v ?item))
    (?e (?agent mend.v ?item))
    (?e (?agent patch.v ?item))
    (?e (?agent patch_up.v ?item))
    (?e (?agent fix_up.v ?item)))
  (:Examples
    (!x1 "He fixed the radio.")
    (!x2 "She mended the fence."))
  (:Counterexamples
    (!y1 "He fixed dinner.")))

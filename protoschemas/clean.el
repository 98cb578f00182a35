; Cleaning or tidying.
(epi-schema ((?agent ((adv-a (with.p ?tool)) clean.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n place.n animal.n)))
    (!r3 (?tool object.n)))
  (:Goals
    (?g1 (?agent want.v (that (?item clean.a)))))
  (:Preconds
    (?i1 (not (?item clean.a))))
  (:Postconds
    (?p1 (?item clean.a)))
  (:Paraphrases
    (?e (?agent clean.v))
    (?e (?agent clean_up.v))
    (?e (?agent tidy.v))
    (?e (?agent tidy_up.v))
    (?e (?agent sweep.v))
    (?e (?agent mop.v))
    (?e (?agent vacuum.v))
    (?e (?agent dust.v))
    (?e (?agent clean_up.v ?item))
    (?e (?agent clean_out.v ?item))
    (?e (?agent clean_off.v ?item))
    (?e (?agent tidy.v ?item))
    (?e (?agent tidy_up.v ?item))
    (?e (?agent sweep.v ?item))
    (?e (?agent sweep_up.v ?item))
    (?e (?agent mop.v ?item))
    (?e (?agent vacuum.v ?item))
    (?e (?agent dust.v ?item))
    (?e (?agent wipe.v ?item))
    (?e (?agent wipe_down.v ?item))
    (?e (?agent wipe_off.v ?item))
    (?e (?agent wipe_up.v ?item))
    (?e (?agent polish.v ?item))
    (?e (?agent clear.v ?item))
    (?e (and (?agent brush.v ?item) (?item (or tooth.n teeth.n))))
    (?e (and (?agent floss.v ?item) (?item (or tooth.n teeth.n)))))
  (:Examples
    (!x1 "He cleaned his room.")
    (!x2 "She swept the floor."))
  (:Counterexamples
    (!y1 "He painted his room.")))

; Looking closely to learn how something is.
(epi-schema ((?agent check.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item entity.n)))
  (:Goals
    (?g1 (?agent want.v (ka ((adv-a (about.p ?item)) know.v)))))
  (:Paraphrases
    (?e (?agent check.v))
    (?e (?agent examine.v ?item))
    (?e (?agent inspect.v ?item))
    (?e (?agent test.v ?item))
    (?e (?agent check_out.v ?item))
    (?e (?agent look_over.v ?item))
    (?e (?agent ((adv-a (on.p ?item)) check.v)))
    (?e (?agent ((adv-a (for.p ?item)) check.v)))
    (?e (?agent make_sure.v ?item))
    (?e (?agent confirm.v ?item))
    (?e (?agent verify.v ?item))
    (?e (?agent double_check.v ?item)))
  (:Examples
    (!x1 "The mechanic checked the engine.")
    (!x2 "The vet examined the cat."))
  (:Counterexamples
    (!y1 "The mechanic replaced the engine.")))

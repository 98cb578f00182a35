; Dressing.
(epi-schema ((?agent put_on.v ?clothes) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?clothes (or clothing.n jewelry.n toiletry.n))))
  (:Goals
    (?g1 (?agent want.v (ka (wear.v ?clothes)))))
  (:Preconds
    (?i1 (not (?agent wear.v ?clothes))))
  (:Postconds
    (?p1 (?agent wear.v ?clothes)))
  (:Paraphrases
    (?e (?agent try_on.v ?clothes))
    (?e (?agent slip_on.v ?clothes))
    (?e (?agent pull_on.v ?clothes))
    (?e (?agent throw_on.v ?clothes))
    (?e (and (?agent ((adv-a (in.p ?clothes)) change.v)) (?clothes clothing.n)))
    (?e (?agent ((adv-a (in.p ?clothes)) dress.v)))
    (?e (?agent dress.v))
    (?e (?agent dress_up.v))
    (?e (?agent get_dressed.v))
    (?e (and (?agent buckle.v ?clothes) (?clothes clothing.n)))
    (?e (and (?agent fasten.v ?clothes) (?clothes clothing.n)))
    (?e (and (?agent apply.v ?clothes) (?clothes toiletry.n))))
  (:Examples
    (!x1 "She put on her coat.")
    (!x2 "He tried on the boots."))
  (:Counterexamples
    (!y1 "She put the cup on the shelf.")))

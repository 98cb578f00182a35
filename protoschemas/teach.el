; Helping someone to learn.
(epi-schema ((?agent ((adv-a (to.p ?student)) teach.v) ?subject) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?subject (or information.n event.n)))
    (!r3 (?student agent.n)))
  (:Goals
    (?g1 (?agent want.v (that (?student learn.v ?subject)))))
  (:Preconds
    (?i1 (?agent know.v ?subject)))
  (:Postconds
    (?p1 (?student know.v ?subject)))
  (:Paraphrases
    (?e (?agent teach.v))
    (?e (and (?agent teach.v ?student) (?student agent.n)))
    (?e (and (?agent train.v ?student) (?student agent.n)))
    (?e (and (?agent tutor.v ?student) (?student agent.n)))
    (?e (and (?agent teach.v ?student ?subject) (?student agent.n))))
  (:Examples
    (!x1 "She taught math."))
  (:Counterexamples
    (!y1 "She studied math.")))

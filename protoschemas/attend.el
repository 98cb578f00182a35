; Being present at a gathering or a course.
(epi-schema ((?agent attend.v ?event) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?event (or event.n building.n))))
  (:Goals
    (?g1 (?agent want.v (ka (at.p ?event)))))
  (:Postconds
    (?p1 (?agent (at.p ?event))))
  (:Paraphrases
    (?e (and (?agent join.v ?event) (?event event.n)))
    (?e (?agent ((adv-a (in.p ?event)) participate.v)))
    (?e (and (?agent take.v ?event) (?event (or lesson.n class.n course.n))))
    (?e (and (?agent enter.v ?event) (?event game.n))))
  (:Examples
    (!x1 "She attended the wedding.")
    (!x2 "He took a class."))
  (:Counterexamples
    (!y1 "He took a pencil.")))

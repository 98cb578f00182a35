; Letting time pass until something comes.
(epi-schema ((?agent ((adv-a (for.p ?thing)) wait.v)) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?thing entity.n))
    (!r3 (not (?thing time.n)))
    (!r4 (not (?thing action.n)))
    (!r5 (?outcome entity.n)))
  (:Goals
    (?g1 (?agent want.v (that (?thing come.v)))))
  (:Paraphrases
    (?e (?agent await.v ?thing))
    (?e (?agent ((adv-a (in.p (k line.n))) stand.v)))
    (?e (?agent ((adv-a (in.p (k line.n))) get.v)))
    (?e (?agent line_up.v))
    (?e (?agent queue.v))
    (?e (?agent wait.v (k time.n)))
    (?e (and (?agent wait.v ?outcome) (?outcome action.n))))
  (:Examples
    (!x1 "They waited for the doctor.")
    (!x2 "He stood in line.")
    (!x3 "We waited for the paint to dry."))
  (:Counterexamples
    (!y1 "They called the doctor.")))

; Working.
(epi-schema ((?agent ((adv-a (at.p ?workplace)) ((adv-a (on.p ?task)) work.v))) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?task entity.n))
    (!r3 (?workplace (or place.n agent.n))))
  (:Goals
    (?g1 (?agent want.v (ka (finish.v ?task)))))
  (:Paraphrases
    (?e (and (?agent do.v ?task) (?task (or work.n job.n task.n chore.n homework.n project.n assignment.n))))
    (?e (?agent work.v (k time.n)))
    (?e (and (?agent work.v ?task) (?task job.n))))
  (:Examples
    (!x1 "She worked at a bank.")
    (!x2 "He did his homework."))
  (:Counterexamples
    (!y1 "The radio worked.")))

; Putting one's name down for something.
(epi-schema ((?agent ((adv-a (for.p ?activity)) sign_up.v)) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?activity (or event.n place.n agent.n))))
  (:Goals
    (?g1 (?agent want.v (ka (join.v ?activity)))))
  (:Paraphrases
    (?e (?agent register.v))
    (?e (?agent enroll.v))
    (?e (?agent apply.v))
    (?e (?agent ((adv-a (in.p ?activity)) enroll.v)))
    (?e (and (?agent ((adv-a (to.p ?activity)) apply.v)) (?activity (or building.n job.n))))
    (?e (and (?agent join.v ?activity) (?activity (or group.n building.n)))))
  (:Examples
    (!x1 "She signed up for the race.")
    (!x2 "He applied for a job."))
  (:Counterexamples
    (!y1 "She signed the form.")))

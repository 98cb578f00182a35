; Sleeping.
(epi-schema ((?agent sleep.v) ** ?e)
  (:Roles
    (!r1 (?agent agent.n)))
  (:Goals
    (?g1 (?agent want.v (ka rest.v))))
  (:Preconds
    (?i1 (?agent tired.a)))
  (:Postconds
    (?p1 (?agent asleep.a)))
  (:Paraphrases
    (?e (?agent nap.v))
    (?e (?agent doze.v))
    (?e (?agent doze_off.v))
    (?e (?agent fall_asleep.v))
    (?e (?agent sleep_in.v))
    (?e (?agent drift_off.v))
    (?e (?agent take.v (k nap.n)))
    (?e (?agent have.v (k nap.n)))
    (?e (?agent ((adv-a (to.p (k sleep.n))) go.v)))
    (?e (?agent ((adv-a (to.p (k bed.n))) go.v)))
    (?e (?agent go.v (ka sleep.v)))
    (?e (?agent ((adv-a (to.p (k sleep.n))) go_back.v)))
    (?e (?agent sleep.v (k time.n))))
  (:Examples
    (!x1 "The baby slept.")
    (!x2 "He took a nap.")
    (!x3 "She went to bed."))
  (:Counterexamples
    (!y1 "The baby did not sleep.")))

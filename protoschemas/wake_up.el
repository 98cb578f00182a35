; Waking.
(epi-schema ((?agent wake_up.v) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?waker entity.n)))
  (:Preconds
    (?i1 (?agent asleep.a)))
  (:Postconds
    (?p1 (not (?agent asleep.a))))
  (:Paraphrases
    (?e (?agent wake.v))
    (?e (?agent awake.v))
    (?e (?agent awaken.v))
    (?e (?waker wake.v ?agent))
    (?e (?waker wake_up.v ?agent))
    (?e (?waker awaken.v ?agent))
    (?e (?agent ((adv-a (out_of.p (k bed.n))) get.v)))
    (?e (?agent ((adv-a (of.p (k bed.n))) get_out.v))))
  (:Examples
    (!x1 "Tom woke up early."))
  (:Counterexamples
    (!y1 "Tom stayed up late.")))

; Kissing.
(epi-schema ((?agent kiss.v ?other) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?other (or agent.n body_part.n))))
  (:Paraphrases
    (?e (?agent kiss.v))
    (?e (?agent ((adv-a (to.p ?other)) give.v) (k kiss.n))))
  (:Examples
    (!x1 "She kissed her son."))
  (:Counterexamples
    (!y1 "She hugged her son.")))

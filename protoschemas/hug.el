; Holding someone with affection.
(epi-schema ((?agent hug.v ?other) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?other (or agent.n toy.n))))
  (:Preconds
    (?i1 (?agent like.v ?other)))
  (:Paraphrases
    (?e (?agent hug.v))
    (?e (?agent cuddle.v))
    (?e (?agent cuddle.v ?other))
    (?e (?agent embrace.v ?other))
    (?e (?agent ((adv-a (to.p ?other)) give.v) (k hug.n)))
    (?e (?agent ((adv-a (with.p ?other)) cuddle.v)))
    (?e (?agent ((adv-a (with.p ?other)) snuggle.v))))
  (:Examples
    (!x1 "She hugged her son."))
  (:Counterexamples
    (!y1 "She scolded her son.")))

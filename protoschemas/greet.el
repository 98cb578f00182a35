; Saying hello or goodbye.
(epi-schema ((?agent greet.v ?other) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?other agent.n)))
  (:Paraphrases
    (?e (?agent welcome.v ?other))
    (?e (?agent wave.v))
    (?e (?agent ((adv-a (at.p ?other)) wave.v)))
    (?e (?agent ((adv-a (to.p ?other)) wave.v)))
    (?e (?agent say.v (k hello.n)))
    (?e (?agent wave.v (k hello.n)))
    (?e (?agent say.v (k goodbye.n)))
    (?e (?agent wave.v (k goodbye.n)))
    (?e (?agent ((adv-a (to.p ?other)) say.v) (k hello.n)))
    (?e (?agent ((adv-a (to.p ?other)) wave.v) (k hello.n)))
    (?e (?agent ((adv-a (to.p ?other)) say.v) (k goodbye.n)))
    (?e (?agent ((adv-a (to.p ?other)) wave.v) (k goodbye.n)))
    (?e (?agent shake.v (k hand.n)))
    (?e (?agent introduce.v ?agent))
    (?e (?agent ((adv-a (to.p ?other)) introduce.v) ?agent)))
  (:Examples
    (!x1 "The host greeted the guests.")
    (!x2 "She waved to her neighbor."))
  (:Counterexamples
    (!y1 "The host fed the guests.")))

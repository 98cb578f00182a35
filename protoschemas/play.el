; Playing for fun.
(epi-schema ((?agent ((adv-a (with.p ?playmate)) play.v) ?game) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?game (or game.n toy.n)))
    (!r3 (?playmate agent.n))
    (!r4 (?plaything object.n)))
  (:Goals
    (?g1 (?agent want.v (ka (have.v (k fun.n))))))
  (:Paraphrases
    (?e (?agent play.v))
    (?e (and (?agent ((adv-a (with.p ?game)) play.v)) (?game toy.n)))
    (?e (and (?agent ((adv-a (with.p ?plaything)) play.v)) (?plaything object.n)))
    (?e (?agent play_around.v))
    (?e (?agent play_outside.v))
    (?e (and (?agent fly.v ?game) (?game toy.n)))
    (?e (?agent play.v (k card.n))))
  (:Examples
    (!x1 "The children played tag.")
    (!x2 "She played with her doll."))
  (:Counterexamples
    (!y1 "She played the piano.")))

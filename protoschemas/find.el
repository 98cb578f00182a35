; Coming upon something.
(epi-schema ((?agent ((adv-a (in.p ?place)) find.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item entity.n))
    (!r3 (?place (or place.n object.n)))
    (!r4 (not (?item action.n))))
  (:Paraphrases
    (?e (?agent locate.v ?item))
    (?e (?agent discover.v ?item))
    (?e (?agent ((adv-a (across.p ?item)) come.v))))
  (:Examples
    (!x1 "She found her keys.")
    (!x2 "He discovered a cave."))
  (:Counterexamples
    (!y1 "She never found her keys.")))

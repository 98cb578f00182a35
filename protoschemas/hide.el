; Putting something, or oneself, out of sight.
(epi-schema ((?agent ((adv-a (from.p ?seeker)) ((adv-a (in.p ?place)) hide.v)) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item object.n))
    (!r3 (?place (or place.n object.n)))
    (!r4 (?seeker agent.n)))
  (:Goals
    (?g1 (not (?agent want.v (that (?seeker find.v ?item))))))
  (:Postconds
    (?p1 (?item hidden.a)))
  (:Paraphrases
    (?e (?agent hide.v))
    (?e (?agent bury.v ?item)))
  (:Examples
    (!x1 "The dog hid a bone.")
    (!x2 "The girl hid behind the door."))
  (:Counterexamples
    (!y1 "The dog found a bone.")))

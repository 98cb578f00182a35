; Making something look good.
(epi-schema ((?agent ((adv-a (with.p ?decoration)) decorate.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n place.n)))
    (!r3 (?decoration object.n)))
  (:Goals
    (?g1 (?agent want.v (that (?item pretty.a)))))
  (:Postconds
    (?p1 (?decoration (on.p ?item))))
  (:Paraphrases
    (?e (and (?agent paint.v ?item) (?item (or place.n structure.n furniture.n vehicle.n))))
    (?e (?agent decorate.v)))
  (:Examples
    (!x1 "They decorated the hall with balloons.")
    (!x2 "She painted the fence."))
  (:Counterexamples
    (!y1 "She painted a picture.")))

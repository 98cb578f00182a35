; Trying to catch fish.
(epi-schema ((?agent ((adv-a (in.p ?water)) fish.v)) ** ?e)
  (:Roles
    (!r1 (?agent person.n))
    (!r2 (?water (or place.n liquid.n))))
  (:Goals
    (?g1 (?agent want.v (ka (catch.v (k fish.n))))))
  (:Paraphrases
    (?e (?agent cast.v (k line.n))))
  (:Examples
    (!x1 "They fished in the river."))
  (:Counterexamples
    (!y1 "They swam in the river.")))

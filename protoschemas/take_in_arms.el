; Taking a child or an animal into one's arms.
(epi-schema ((?agent take_in_arms.v ?creature) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?creature (or child.n animal.n))))
  (:Goals
    (?g1 (?agent want.v (ka (hold.v ?creature)))))
  (:Paraphrases
    (?e (and (?agent lift.v ?creature) (?creature (or child.n animal.n))))
    (?e (and (?agent pick_up.v ?creature) (?creature (or child.n animal.n))))
    (?e (and (?agent lift_up.v ?creature) (?creature (or child.n animal.n))))
    (?e (and (?agent scoop_up.v ?creature) (?creature (or child.n animal.n)))))
  (:Examples
    (!x1 "She picked up the kitten.")
    (!x2 "He lifted the baby."))
  (:Counterexamples
    (!y1 "She picked up the pen.")))

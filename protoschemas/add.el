; Putting one more thing with the rest.
(epi-schema ((?agent ((adv-a (to.p ?whole)) add.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item object.n))
    (!r3 (?whole object.n)))
  (:Preconds
    (?i1 (?agent have.v ?item)))
  (:Postconds
    (?p1 (?item (in.p ?whole))))
  (:Paraphrases
    (?e (?agent ((adv-a (in.p ?whole)) add.v) ?item))
    (?e (?agent sprinkle.v ?item))
    (?e (?agent add_in.v ?item)))
  (:Examples
    (!x1 "She added salt to the soup."))
  (:Counterexamples
    (!y1 "She added the numbers.")))

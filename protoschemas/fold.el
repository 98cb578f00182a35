; Folding.
(epi-schema ((?agent fold.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item object.n)))
  (:Postconds
    (?p1 (?item folded.a)))
  (:Paraphrases
    (?e (?agent fold_up.v ?item))
    (?e (?agent roll_up.v ?item)))
  (:Examples
    (!x1 "She folded the towels."))
  (:Counterexamples
    (!y1 "She washed the towels.")))

; Getting hold of something that moves.
(epi-schema ((?agent catch.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n agent.n))))
  (:Preconds
    (?i1 (not (?agent have.v ?item))))
  (:Postconds
    (?p1 (?agent have.v ?item)))
  (:Paraphrases
    (?e (?agent capture.v ?item))
    (?e (?agent trap.v ?item))
    (?e (?agent reel_in.v ?item)))
  (:Examples
    (!x1 "The boy caught the ball.")
    (!x2 "The cat caught a mouse."))
  (:Counterexamples
    (!y1 "The boy caught a cold.")))

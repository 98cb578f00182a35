; Getting bigger.
(epi-schema ((?thing grow.v) ** ?e)
  (:Roles
    (!r1 (?thing (or agent.n object.n))))
  (:Postconds
    (?p1 (?thing bigger.a)))
  (:Paraphrases
    (?e (?thing grow_up.v))
    (?e (?thing sprout.v))
    (?e (?thing bloom.v)))
  (:Examples
    (!x1 "The puppy grew."))
  (:Counterexamples
    (!y1 "The farmer grew corn.")))

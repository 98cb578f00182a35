; Getting to one's feet, or being on them.
(epi-schema ((?agent stand_up.v) ** ?e)
  (:Roles
    (!r1 (?agent agent.n)))
  (:Postconds
    (?p1 (not (?agent seated.a))))
  (:Paraphrases
    (?e (?agent stand.v))
    (?e (?agent get_up.v))
    (?e (?agent rise.v)))
  (:Examples
    (!x1 "The students stood up."))
  (:Counterexamples
    (!y1 "The sun rose.")))

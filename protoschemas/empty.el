; Emptying.
(epi-schema ((?agent empty.v ?container) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?container (or object.n place.n))))
  (:Preconds
    (?i1 (not (?container empty.a))))
  (:Postconds
    (?p1 (?container empty.a)))
  (:Paraphrases
    (?e (?agent drain.v ?container))
    (?e (?agent empty_out.v ?container)))
  (:Examples
    (!x1 "She emptied the bucket."))
  (:Counterexamples
    (!y1 "She filled the bucket.")))

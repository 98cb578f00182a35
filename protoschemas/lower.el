; Letting something down.
(epi-schema ((?agent lower.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item object.n)))
  (:Postconds
    (?p1 (not (?item raised.a))))
  (:Paraphrases
    (?e (?agent let_down.v ?item)))
  (:Examples
    (!x1 "He lowered the bucket."))
  (:Counterexamples
    (!y1 "He lowered his voice.")))

; Going to spend time with someone or at a place.
(epi-schema ((?agent visit.v ?host) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?host (or agent.n place.n))))
  (:Goals
    (?g1 (?agent want.v (ka (see.v ?host)))))
  (:Paraphrases
    (?e (?agent visit.v))
    (?e (?agent stop_by.v ?host))
    (?e (?agent drop_by.v ?host))
    (?e (and (?agent tour.v ?host) (?host place.n))))
  (:Examples
    (!x1 "We visited our grandmother."))
  (:Counterexamples
    (!y1 "We called our grandmother.")))

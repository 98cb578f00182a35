; Unlocking.
(epi-schema ((?agent unlock.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n place.n))))
  (:Goals
    (?g1 (?agent want.v (ka (open.v ?item)))))
  (:Preconds
    (?i1 (?item locked.a)))
  (:Postconds
    (?p1 (not (?item locked.a))))
  (:Examples
    (!x1 "He unlocked the door."))
  (:Counterexamples
    (!y1 "He locked the door.")))

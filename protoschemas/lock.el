; Locking.
(epi-schema ((?agent lock.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n place.n))))
  (:Preconds
    (?i1 (not (?item locked.a))))
  (:Postconds
    (?p1 (?item locked.a)))
  (:Paraphrases
    (?e (?agent lock_up.v ?item)))
  (:Examples
    (!x1 "He locked the door."))
  (:Counterexamples
    (!y1 "He unlocked the door.")))

; Coming down from the air.
(epi-schema ((?agent ((adv-a (on.p ?ground)) land.v)) ** ?e)
  (:Roles
    (!r1 (?agent (or agent.n object.n)))
    (!r2 (?ground (or place.n object.n))))
  (:Preconds
    (?i1 (?agent (in.p (k air.n)))))
  (:Postconds
    (?p1 (not (?agent (in.p (k air.n)))))
    (?p2 (?agent (on.p ?ground))))
  (:Paraphrases
    (?e (?agent touch_down.v)))
  (:Examples
    (!x1 "The plane landed on the runway."))
  (:Counterexamples
    (!y1 "She landed a job.")))

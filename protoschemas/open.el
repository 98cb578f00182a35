; Opening.
(epi-schema ((?agent open.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n place.n))))
  (:Preconds
    (?i1 (not (?item open.a))))
  (:Postconds
    (?p1 (?item open.a)))
  (:Paraphrases
    (?e (?agent open_up.v ?item))
    (?e (?agent unwrap.v ?item))
    (?e (?agent unzip.v ?item))
    (?e (and (?item open.v) (?item door.n))))
  (:Examples
    (!x1 "She opened the window."))
  (:Counterexamples
    (!y1 "She closed the window.")
    (!y2 "She did not open the window.")))

; Closing.
(epi-schema ((?agent close.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n place.n))))
  (:Preconds
    (?i1 (?item open.a)))
  (:Postconds
    (?p1 (not (?item open.a))))
  (:Paraphrases
    (?e (?agent shut.v ?item))
    (?e (?agent slam.v ?item))
    (?e (?agent zip.v ?item))
    (?e (?agent zip_up.v ?item))
    (?e (?agent seal.v ?item))
    (?e (and (?item close.v) (?item door.n)))
    (?e (and (?item shut.v) (?item door.n))))
  (:Examples
    (!x1 "She shut the gate."))
  (:Counterexamples
    (!y1 "She opened the gate.")))

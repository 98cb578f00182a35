; Making something flow from one vessel to another.
(epi-schema ((?agent ((adv-a (on.p ?surface)) ((adv-a (in.p ?container)) pour.v)) ?liquid) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?liquid object.n))
    (!r3 (?container (or object.n place.n)))
    (!r4 (?surface (or object.n place.n))))
  (:Preconds
    (?i1 (?agent have.v ?liquid)))
  (:Postconds
    (?p1 (?liquid (in.p ?container)))
    (?p2 (?liquid (on.p ?surface))))
  (:Paraphrases
    (?e (?agent pour_out.v ?liquid))
    (?e (?agent pour_in.v ?liquid))
    (?e (?agent dump.v ?liquid))
    (?e (?agent scoop.v ?liquid))
    (?e (?agent squirt.v ?liquid))
    (?e (?agent spray.v ?liquid)))
  (:Examples
    (!x1 "He poured milk into a glass."))
  (:Counterexamples
    (!y1 "The rain poured.")))

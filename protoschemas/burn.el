; Damaging with fire or heat.
(epi-schema ((?agent burn.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent entity.n))
    (!r2 (?item (or object.n place.n))))
  (:Postconds
    (?p1 (?item burnt.a)))
  (:Paraphrases
    (?e (?agent burn_down.v ?item))
    (?e (?agent burn_up.v ?item))
    (?e (?agent scorch.v ?item))
    (?e (and (?item burn.v) (?item (or object.n place.n))))
    (?e (and (?item burn_down.v) (?item (or object.n place.n))))
    (?e (and (?item burn_up.v) (?item (or object.n place.n))))
    (?e (?item catch.v (k fire.n))))
  (:Examples
    (!x1 "He burned the toast.")
    (!x2 "The barn burned down."))
  (:Counterexamples
    (!y1 "He buttered the toast.")))

; Making a picture.
(epi-schema ((?agent draw.v ?picture) ** ?e)
  (:Roles
    (!r1 (?agent person.n))
    (!r2 (?picture entity.n)))
  (:Paraphrases
    (?e (?agent draw.v))
    (?e (?agent paint.v))
    (?e (?agent color.v))
    (?e (?agent sketch.v ?picture))
    (?e (?agent color.v ?picture))
    (?e (and (?agent paint.v ?picture) (?picture picture.n)))
    (?e (and (?agent take.v ?picture) (?picture picture.n)))
    (?e (and (?agent snap.v ?picture) (?picture picture.n)))
    (?e (?agent photograph.v ?picture)))
  (:Examples
    (!x1 "The girl drew a horse.")
    (!x2 "She painted a picture."))
  (:Counterexamples
    (!y1 "She painted the fence.")))

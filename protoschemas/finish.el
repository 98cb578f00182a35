; Bringing something to its end.
(epi-schema ((?agent finish.v ?activity) ** ?e)
  (:Roles
    (!r1 (?agent entity.n))
    (!r2 (?activity (or event.n document.n))))
  (:Postconds
    (?p1 (?activity finished.a)))
  (:Paraphrases
    (?e (and (?agent complete.v ?activity) (?activity event.n)))
    (?e (and (?agent finish_up.v ?activity) (?activity event.n)))
    (?e (and (?agent wrap_up.v ?activity) (?activity event.n)))
    (?e (?agent finish.v))
    (?e (?agent finish_up.v))
    (?e (and (?agent end.v) (?agent event.n))))
  (:Examples
    (!x1 "He finished his homework.")
    (!x2 "The movie ended."))
  (:Counterexamples
    (!y1 "He started his homework.")))

; Beginning to do something.
(epi-schema ((?agent start.v ?activity) ** ?e)
  (:Roles
    (!r1 (?agent entity.n))
    (!r2 (?activity event.n)))
  (:Paraphrases
    (?e (?agent begin.v ?activity))
    (?e (and (?agent start.v) (?agent event.n)))
    (?e (and (?agent begin.v) (?agent event.n)))
    (?e (?agent ((adv-a (on.p ?activity)) start.v)))
    (?e (?agent ((adv-a (on.p ?activity)) begin.v))))
  (:Examples
    (!x1 "The concert began.")
    (!x2 "He started his homework."))
  (:Counterexamples
    (!y1 "He started the car.")))

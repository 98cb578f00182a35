; Finding how much there is of something.
(epi-schema ((?agent measure.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item entity.n)))
  (:Paraphrases
    (?e (?agent weigh.v ?item))
    (?e (?agent count.v ?item))
    (?e (?agent measure_out.v ?item)))
  (:Examples
    (!x1 "He measured the shelf.")
    (!x2 "She weighed the parcel."))
  (:Counterexamples
    (!y1 "She opened the parcel.")))

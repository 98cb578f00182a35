; Asking a business for something.
(epi-schema ((?agent ((adv-a (from.p ?seller)) order.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n event.n place.n)))
    (!r3 (?seller (or agent.n place.n)))
    (!r4 (not (?item action.n))))
  (:Goals
    (?g1 (?agent want.v (ka (have.v ?item)))))
  (:Preconds
    (?i1 (not (?agent have.v ?item))))
  (:Paraphrases
    (?e (?agent order.v))
    (?e (?agent book.v ?item))
    (?e (?agent reserve.v ?item))
    (?e (?agent place.v (k order.n)))
    (?e (?agent schedule.v ?item))
    (?e (and (?agent make.v ?item) (?item (or appointment.n reservation.n)))))
  (:Examples
    (!x1 "He ordered a pizza.")
    (!x2 "She booked a room."))
  (:Counterexamples
    (!y1 "He ordered the dog to sit.")))

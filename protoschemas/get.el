; Coming to have something.
(epi-schema ((?agent ((adv-a (from.p ?source)) get.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n animal.n information.n job.n)))
    (!r3 (?source (or agent.n place.n object.n))))
  (:Preconds
    (?i1 (not (?agent have.v ?item))))
  (:Postconds
    (?p1 (?agent have.v ?item)))
  (:Paraphrases
    (?e (?agent receive.v ?item))
    (?e (?agent obtain.v ?item))
    (?e (?agent acquire.v ?item))
    (?e (?agent accept.v ?item))
    (?e (?agent earn.v ?item))
    (?e (?agent adopt.v ?item))
    (?e (?agent get_back.v ?item))
    (?e (and (?agent make.v ?item) (?item money.n))))
  (:Examples
    (!x1 "Ana got a letter from her aunt.")
    (!x2 "He received a prize."))
  (:Counterexamples
    (!y1 "Ana got a cold.")))

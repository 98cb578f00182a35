; Saying no.
(epi-schema ((?agent refuse.v ?proposal) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?proposal entity.n)))
  (:Goals
    (?g1 (not (?agent want.v ?proposal))))
  (:Paraphrases
    (?e (?agent refuse.v))
    (?e (?agent decline.v))
    (?e (?agent decline.v ?proposal))
    (?e (?agent reject.v ?proposal))
    (?e (and (?agent turn_down.v ?proposal) (?proposal (or person.n offer.n invitation.n job.n)))))
  (:Examples
    (!x1 "She refused to help.")
    (!x2 "He declined the offer."))
  (:Counterexamples
    (!y1 "She agreed to help.")))

; Saying yes.
(epi-schema ((?agent ((adv-a (to.p ?proposal)) agree.v)) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?proposal (or event.n information.n document.n))))
  (:Paraphrases
    (?e (?agent agree.v ?proposal))
    (?e (and (?agent accept.v ?proposal) (?proposal (or offer.n invitation.n apology.n job.n))))
    (?e (?agent accept.v)))
  (:Examples
    (!x1 "She agreed to help."))
  (:Counterexamples
    (!y1 "She refused to help.")))

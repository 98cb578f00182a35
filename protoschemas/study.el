; Working to learn something.
(epi-schema ((?agent ((adv-a (for.p ?test)) study.v) ?subject) ** ?e)
  (:Roles
    (!r1 (?agent person.n))
    (!r2 (?subject (or information.n document.n)))
    (!r3 (?test event.n)))
  (:Goals
    (?g1 (?agent want.v (ka (learn.v ?subject)))))
  (:Paraphrases
    (?e (?agent study.v))
    (?e (?agent review.v ?subject))
    (?e (?agent memorize.v ?subject)))
  (:Examples
    (!x1 "She studied for the exam.")
    (!x2 "He studied history."))
  (:Counterexamples
    (!y1 "She passed the exam.")))

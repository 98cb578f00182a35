; Marking a happy day.
(epi-schema ((?agent celebrate.v ?occasion) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?occasion (or event.n time.n))))
  (:Goals
    (?g1 (?agent want.v (ka (have.v (k fun.n))))))
  (:Postconds
    (?p1 (?agent happy.a)))
  (:Paraphrases
    (?e (?agent celebrate.v))
    (?e (and (?agent throw.v ?occasion) (?occasion party.n)))
    (?e (and (?agent have.v ?occasion) (?occasion party.n)))
    (?e (and (?agent host.v ?occasion) (?occasion party.n)))
    (?e (and (?agent hold.v ?occasion) (?occasion party.n))))
  (:Examples
    (!x1 "They celebrated her birthday.")
    (!x2 "She threw a party."))
  (:Counterexamples
    (!y1 "She threw a stick.")))

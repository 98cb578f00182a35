; Taking what is someone else's.
(epi-schema ((?agent ((adv-a (from.p ?victim)) steal.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n animal.n)))
    (!r3 (?victim (or agent.n place.n))))
  (:Goals
    (?g1 (?agent want.v (ka (have.v ?item)))))
  (:Preconds
    (?i1 (not (?agent have.v ?item))))
  (:Postconds
    (?p1 (?agent have.v ?item))
    (?p2 (not (?victim have.v ?item))))
  (:Paraphrases
    (?e (?agent steal.v))
    (?e (?agent rob.v ?victim)))
  (:Examples
    (!x1 "The thief stole a purse."))
  (:Counterexamples
    (!y1 "The thief dropped a purse.")))

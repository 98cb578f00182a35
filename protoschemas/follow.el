; Going after someone.
(epi-schema ((?agent follow.v ?leader) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?leader (or agent.n vehicle.n toy.n))))
  (:Goals
    (?g1 (?agent want.v (ka (reach.v ?leader)))))
  (:Postconds
    (?p1 (?agent (behind.p ?leader))))
  (:Paraphrases
    (?e (?agent chase.v ?leader))
    (?e (?agent pursue.v ?leader))
    (?e (?agent ((adv-a (after.p ?leader)) run.v)))
    (?e (?agent ((adv-a (after.p ?leader)) chase.v)))
    (?e (?agent ((adv-a (after.p ?leader)) go.v))))
  (:Examples
    (!x1 "The dog chased the cat.")
    (!x2 "The ducklings followed their mother."))
  (:Counterexamples
    (!y1 "He followed the instructions.")))

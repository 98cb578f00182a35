; Getting rid of something.
(epi-schema ((?agent throw_away.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item object.n)))
  (:Goals
    (?g1 (not (?agent want.v (ka (have.v ?item))))))
  (:Preconds
    (?i1 (?agent have.v ?item)))
  (:Postconds
    (?p1 (not (?agent have.v ?item))))
  (:Paraphrases
    (?e (?agent throw_out.v ?item))
    (?e (?agent discard.v ?item))
    (?e (?agent toss_out.v ?item))
    (?e (?agent recycle.v ?item))
    (?e (?agent ((adv-a (of.p ?item)) dispose.v)))
    (?e (?agent ((adv-a (in.p (k trash.n))) throw.v) ?item))
    (?e (?agent ((adv-a (in.p (k trash.n))) toss.v) ?item))
    (?e (and (?agent take_out.v ?item) (?item trash.n))))
  (:Examples
    (!x1 "She threw away the wrapper."))
  (:Counterexamples
    (!y1 "She threw the ball.")))

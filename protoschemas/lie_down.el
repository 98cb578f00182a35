; Lying down to rest.
(epi-schema ((?agent ((adv-a (on.p ?bed)) lie_down.v)) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?bed (or object.n place.n))))
  (:Goals
    (?g1 (?agent want.v (ka rest.v))))
  (:Postconds
    (?p1 (?agent (on.p ?bed))))
  (:Paraphrases
    (?e (?agent lay_down.v))
    (?e (?agent lay.v))
    (?e (?agent ((adv-a (on.p ?bed)) lie.v)))
    (?e (and (?agent ((adv-a (in.p ?bed)) lie.v)) (?bed bed.n)))
    (?e (and (?agent ((adv-a (in.p ?bed)) lay.v)) (?bed bed.n)))
    (?e (and (?agent ((adv-a (in.p ?bed)) lie_down.v)) (?bed bed.n)))
    (?e (and (?agent ((adv-a (in.p ?bed)) lay_down.v)) (?bed bed.n)))
    (?e (and (?agent ((adv-a (in.p ?bed)) get.v)) (?bed bed.n)))
    (?e (and (?agent ((adv-a (in.p ?bed)) climb.v)) (?bed bed.n)))
    (?e (and (?agent ((adv-a (in.p ?bed)) crawl.v)) (?bed bed.n))))
  (:Examples
    (!x1 "He lay down on the sofa."))
  (:Counterexamples
    (!y1 "He lied to his mother.")))

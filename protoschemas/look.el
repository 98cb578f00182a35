; Turning one's eyes to something.
(epi-schema ((?agent ((adv-a (at.p ?sight)) look.v)) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?sight entity.n)))
  (:Goals
    (?g1 (?agent want.v (ka (see.v ?sight)))))
  (:Paraphrases
    (?e (?agent ((adv-a (at.p ?sight)) stare.v)))
    (?e (?agent ((adv-a (at.p ?sight)) glance.v)))
    (?e (?agent ((adv-a (at.p ?sight)) gaze.v)))
    (?e (?agent ((adv-a (at.p ?sight)) peek.v)))
    (?e (?agent ((adv-a (at.p ?sight)) look_up.v)))
    (?e (?agent ((adv-a (at.p ?sight)) look_down.v)))
    (?e (?agent look_around.v))
    (?e (?agent look_down.v))
    (?e (?agent look_out.v))
    (?e (?agent look_outside.v))
    (?e (and (?agent admire.v ?sight) (?sight (or object.n place.n))))
    (?e (?agent take.v (k look.n)))
    (?e (?agent ((adv-a (at.p ?sight)) take.v) (k look.n)))
    (?e (and (?agent ((adv-a (in.p ?sight)) look.v)) (?sight mirror.n))))
  (:Examples
    (!x1 "She looked at the sky."))
  (:Counterexamples
    (!y1 "She looked for her keys.")))

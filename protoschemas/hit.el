; Striking, on purpose or not.
(epi-schema ((?agent ((adv-a (with.p ?tool)) hit.v) ?target) ** ?e)
  (:Roles
    (!r1 (?agent (or agent.n object.n weather.n)))
    (!r2 (?target (or object.n agent.n place.n)))
    (!r3 (?tool object.n)))
  (:Paraphrases
    (?e (?agent strike.v ?target))
    (?e (?agent kick.v ?target))
    (?e (?agent punch.v ?target))
    (?e (?agent slap.v ?target))
    (?e (?agent smack.v ?target))
    (?e (?agent bump.v ?target))
    (?e (?agent whack.v ?target))
    (?e (?agent ((adv-a (into.p ?target)) crash.v)))
    (?e (?agent ((adv-a (into.p ?target)) bump.v)))
    (?e (?agent ((adv-a (into.p ?target)) smash.v)))
    (?e (and (?agent ((adv-a (into.p ?target)) run.v)) (?target object.n)))
    (?e (?agent crash.v))
    (?e (and (?agent crash.v ?target) (?target vehicle.n))))
  (:Examples
    (!x1 "The girl kicked the ball.")
    (!x2 "The car hit a tree."))
  (:Counterexamples
    (!y1 "The girl caught the ball.")))

; Giving light.
(epi-schema ((?light ((adv-a (on.p ?surface)) shine.v)) ** ?e)
  (:Roles
    (!r1 (?light (or object.n weather.n)))
    (!r2 (?surface (or object.n place.n agent.n))))
  (:Postconds
    (?p1 (?light bright.a)))
  (:Paraphrases
    (?e (?light glow.v))
    (?e (?light twinkle.v))
    (?e (?light sparkle.v))
    (?e (?light shine_down.v)))
  (:Examples
    (!x1 "The sun shone.")
    (!x2 "The stars twinkled."))
  (:Counterexamples
    (!y1 "The sun set.")))

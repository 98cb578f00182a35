; Putting something over something else.
(epi-schema ((?agent ((adv-a (with.p ?cover)) cover.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent (or agent.n object.n weather.n)))
    (!r2 (?item (or object.n place.n agent.n)))
    (!r3 (?cover (or object.n weather.n))))
  (:Postconds
    (?p1 (?cover (on.p ?item))))
  (:Paraphrases
    (?e (?agent cover_up.v ?item))
    (?e (?agent coat.v ?item))
    (?e (?agent ((adv-a (with.p ?cover)) top.v) ?item))
    (?e (?agent ((adv-a (in.p ?cover)) wrap.v) ?item))
    (?e (?agent wrap.v ?item))
    (?e (?agent wrap_up.v ?item)))
  (:Examples
    (!x1 "He covered the table with a cloth."))
  (:Counterexamples
    (!y1 "He cleared the table.")))

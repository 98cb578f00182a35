; Cutting.
(epi-schema ((?agent ((adv-a (with.p ?tool)) cut.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n lawn.n)))
    (!r3 (?tool (or tool.n device.n))))
  (:Postconds
    (?p1 (?item cut.a)))
  (:Paraphrases
    (?e (?agent slice.v ?item))
    (?e (?agent chop.v ?item))
    (?e (?agent dice.v ?item))
    (?e (?agent trim.v ?item))
    (?e (?agent carve.v ?item))
    (?e (?agent snip.v ?item))
    (?e (?agent mow.v ?item))
    (?e (?agent shave.v ?item))
    (?e (?agent peel.v ?item))
    (?e (?agent cut_up.v ?item))
    (?e (?agent cut_off.v ?item))
    (?e (?agent cut_down.v ?item))
    (?e (?agent cut_out.v ?item))
    (?e (?agent chop_up.v ?item))
    (?e (?agent chop_down.v ?item)))
  (:Examples
    (!x1 "He sliced the bread with a knife.")
    (!x2 "She mowed the lawn."))
  (:Counterexamples
    (!y1 "He cut in line.")))

; Writing.
(epi-schema ((?agent ((adv-a (to.p ?reader)) write.v) ?text) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?text (or document.n information.n)))
    (!r3 (?reader agent.n)))
  (:Postconds
    (?p1 (?text written.a)))
  (:Paraphrases
    (?e (?agent write.v))
    (?e (?agent write_down.v ?text))
    (?e (?agent type.v ?text))
    (?e (?agent jot_down.v ?text))
    (?e (?agent sign.v ?text))
    (?e (?agent fill_out.v ?text))
    (?e (and (?agent fill_in.v ?text) (?text document.n)))
    (?e (and (?agent make.v ?text) (?text (or list.n note.n))))
    (?e (and (?agent take.v ?text) (?text note.n)))
    (?e (?agent write.v ?reader ?text))
    (?e (and (?agent enter.v ?text) (?text information.n)))
    (?e (and (?agent input.v ?text) (?text information.n)))
    (?e (and (?agent type_in.v ?text) (?text information.n)))
    (?e (?agent type.v)))
  (:Examples
    (!x1 "She wrote a letter.")
    (!x2 "He filled out the form."))
  (:Counterexamples
    (!y1 "She mailed a letter.")))

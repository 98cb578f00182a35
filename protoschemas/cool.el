; Making something cool, or getting cool.
(epi-schema ((?agent cool.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item object.n)))
  (:Preconds
    (?i1 (?item hot.a)))
  (:Postconds
    (?p1 (not (?item hot.a))))
  (:Paraphrases
    (?e (?agent cool_down.v ?item))
    (?e (?agent cool_off.v ?item))
    (?e (?agent chill.v ?item))
    (?e (?agent freeze.v ?item))
    (?e (and (?item cool.v) (?item object.n)))
    (?e (and (?item cool_down.v) (?item object.n)))
    (?e (and (?item cool_off.v) (?item object.n)))
    (?e (?agent cool_down.v))
    (?e (?agent cool_off.v)))
  (:Examples
    (!x1 "She chilled the lemonade.")
    (!x2 "The soup cooled."))
  (:Counterexamples
    (!y1 "She drank the lemonade.")))

; Reading.
(epi-schema ((?agent ((adv-a (to.p ?listener)) read.v) ?text) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?text (or object.n information.n)))
    (!r3 (?listener agent.n)))
  (:Paraphrases
    (?e (?agent read.v))
    (?e (?agent skim.v ?text))
    (?e (?agent read.v ?listener ?text)))
  (:Examples
    (!x1 "He read a book."))
  (:Counterexamples
    (!y1 "He wrote a book.")))

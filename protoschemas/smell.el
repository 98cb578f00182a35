; Noticing by nose.
(epi-schema ((?agent smell.v ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item entity.n)))
  (:Paraphrases
    (?e (?agent sniff.v))
    (?e (?agent sniff.v ?item))
    (?e (?agent ((adv-a (at.p ?item)) sniff.v))))
  (:Examples
    (!x1 "The dog sniffed the grass.")
    (!x2 "She smelled smoke."))
  (:Counterexamples
    (!y1 "She saw smoke.")))

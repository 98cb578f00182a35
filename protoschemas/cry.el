; Weeping.
(epi-schema ((?agent cry.v) ** ?e)
  (:Roles
    (!r1 (?agent agent.n)))
  (:Preconds
    (?i1 (?agent upset.a)))
  (:Paraphrases
    (?e (?agent weep.v))
    (?e (?agent sob.v))
    (?e (?agent wail.v))
    (?e (?agent whimper.v)))
  (:Examples
    (!x1 "The baby cried."))
  (:Counterexamples
    (!y1 "The baby did not cry.")))

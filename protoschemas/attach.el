; Fastening one thing to another.
(epi-schema ((?agent ((adv-a (to.p ?base)) attach.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n animal.n)))
    (!r3 (?base object.n)))
  (:Postconds
    (?p1 (?item attached.a)))
  (:Paraphrases
    (?e (?agent tie.v ?item))
    (?e (?agent fasten.v ?item))
    (?e (?agent connect.v ?item))
    (?e (?agent glue.v ?item))
    (?e (?agent tape.v ?item))
    (?e (?agent clip.v ?item))
    (?e (?agent hook.v ?item))
    (?e (?agent install.v ?item))
    (?e (?agent tighten.v ?item))
    (?e (?agent secure.v ?item))
    (?e (?agent tie_up.v ?item)))
  (:Examples
    (!x1 "She tied the boat to a post."))
  (:Counterexamples
    (!y1 "The teams tied.")))

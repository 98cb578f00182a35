; Having something taken to someone.
(epi-schema ((?agent ((adv-a (to.p ?recipient)) send.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n information.n)))
    (!r3 (?recipient (or agent.n place.n))))
  (:Goals
    (?g1 (?agent want.v (that (?recipient get.v ?item)))))
  (:Paraphrases
    (?e (?agent mail.v ?item))
    (?e (?agent ship.v ?item))
    (?e (?agent send_out.v ?item))
    (?e (?agent send_off.v ?item))
    (?e (?agent send.v ?recipient ?item)))
  (:Examples
    (!x1 "She sent a postcard to her uncle."))
  (:Counterexamples
    (!y1 "She read a postcard.")))

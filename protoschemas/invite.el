; Asking someone to come.
(epi-schema ((?agent ((adv-a (to.p ?event)) invite.v) ?guest) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?guest agent.n))
    (!r3 (?event (or event.n place.n meal.n)))
    (!r4 (?action action.n)))
  (:Goals
    (?g1 (?agent want.v (that (?guest come.v)))))
  (:Paraphrases
    (?e (?agent invite_over.v ?guest))
    (?e (?agent ask_out.v ?guest))
    (?e (?agent invite.v ?guest ?action)))
  (:Examples
    (!x1 "She invited her friends to the party."))
  (:Counterexamples
    (!y1 "She met her friends at the party.")))

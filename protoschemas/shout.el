; Raising one's voice.
(epi-schema ((?agent ((adv-a (at.p ?listener)) shout.v)) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?listener agent.n))
    (!r3 (?words entity.n)))
  (:Goals
    (?g1 (?agent want.v (that (?listener hear.v ?agent)))))
  (:Paraphrases
    (?e (?agent yell.v))
    (?e (?agent scream.v))
    (?e (?agent holler.v))
    (?e (?agent shriek.v))
    (?e (and (?agent yell.v ?words) (?words information.n)))
    (?e (and (?agent shout.v ?words) (?words information.n)))
    (?e (and (?agent scream.v ?words) (?words information.n)))
    (?e (?agent scold.v ?listener))
    (?e (and (?agent yell.v ?words) (?words action.n)))
    (?e (and (?agent shout.v ?words) (?words action.n)))
    (?e (and (?agent scream.v ?words) (?words action.n))))
  (:Examples
    (!x1 "The coach yelled at the players."))
  (:Counterexamples
    (!y1 "The coach smiled at the players.")))

; Sending something through the air.
(epi-schema ((?agent ((adv-a (at.p ?target)) ((adv-a (to.p ?catcher)) throw.v)) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item object.n))
    (!r3 (?catcher agent.n))
    (!r4 (?target (or agent.n object.n))))
  (:Preconds
    (?i1 (?agent have.v ?item)))
  (:Postconds
    (?p1 (not (?agent have.v ?item))))
  (:Paraphrases
    (?e (?agent toss.v ?item))
    (?e (?agent pitch.v ?item))
    (?e (?agent hurl.v ?item))
    (?e (?agent fling.v ?item))
    (?e (?agent throw_back.v ?item))
    (?e (?agent cast.v ?item))
    (?e (?agent throw.v ?catcher ?item)))
  (:Examples
    (!x1 "Max threw the ball to his sister."))
  (:Counterexamples
    (!y1 "Max threw a party.")))

; Causing pain, or coming to harm.
(epi-schema ((?cause hurt.v ?victim) ** ?e)
  (:Roles
    (!r1 (?cause entity.n))
    (!r2 (?victim (or agent.n body_part.n))))
  (:Preconds
    (?i1 (not (?victim hurt.a))))
  (:Postconds
    (?p1 (?victim hurt.a)))
  (:Paraphrases
    (?e (?cause injure.v ?victim))
    (?e (?cause bite.v ?victim))
    (?e (?cause sting.v ?victim))
    (?e (?cause sprain.v ?victim))
    (?e (?cause bruise.v ?victim))
    (?e (?cause scrape.v ?victim))
    (?e (?cause wound.v ?victim))
    (?e (and (?victim hurt.v) (?victim body_part.n)))
    (?e (and (?victim ache.v) (?victim body_part.n)))
    (?e (and (?victim bleed.v) (?victim body_part.n)))
    (?e (and (?victim hurt.v ?victim) (?victim agent.n)))
    (?e (and (?victim injure.v ?victim) (?victim agent.n)))
    (?e (and (?victim cut.v ?victim) (?victim agent.n)))
    (?e (and (?victim burn.v ?victim) (?victim agent.n)))
    (?e (and (?cause break.v ?victim) (?victim (or arm.n leg.n ankle.n wrist.n finger.n toe.n knee.n hand.n foot.n))))
    (?e (and (?cause twist.v ?victim) (?victim (or arm.n leg.n ankle.n wrist.n finger.n toe.n knee.n hand.n foot.n))))
    (?e (and (?cause burn.v ?victim) (?victim (or arm.n leg.n ankle.n wrist.n finger.n toe.n knee.n hand.n foot.n))))
    (?e (and (?cause cut.v ?victim) (?victim (or arm.n leg.n ankle.n wrist.n finger.n toe.n knee.n hand.n foot.n)))))
  (:Examples
    (!x1 "The bee stung the boy.")
    (!x2 "She broke her arm."))
  (:Counterexamples
    (!y1 "She broke her pencil.")))

; Asking someone for something, or to tell or do something.
(epi-schema ((?agent ((adv-a (about.p ?topic)) ((adv-a (for.p ?item)) ask.v)) ?helper) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?helper agent.n))
    (!r3 (?item entity.n))
    (!r4 (?topic entity.n))
    (!r5 (?request (or information.n action.n)))
    (!r6 (not (?item action.n))))
  (:Goals
    (?g1 (?agent want.v ?item)))
  (:Paraphrases
    (?e (?agent ask.v))
    (?e (and (?agent ask.v ?request) (?request (or information.n action.n))))
    (?e (and (?agent beg.v ?request) (?request (or information.n action.n))))
    (?e (?agent ask.v ?helper ?request))
    (?e (?agent beg.v ?helper ?request))
    (?e (and (?agent ((adv-a (to.p ?helper)) ask.v) ?request) (?request (or information.n action.n))))
    (?e (?agent beg.v))
    (?e (?agent beg_for.v))
    (?e (?agent beg.v ?helper))
    (?e (?agent request.v ?item)))
  (:Examples
    (!x1 "He asked his mother for a cookie.")
    (!x2 "She asked a question."))
  (:Counterexamples
    (!y1 "He answered a question.")))

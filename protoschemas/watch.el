; Looking at something for a while as it goes on.
(epi-schema ((?agent watch.v ?sight) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?sight entity.n)))
  (:Goals
    (?g1 (?agent want.v (ka (see.v ?sight)))))
  (:Paraphrases
    (?e (?agent watch.v))
    (?e (?agent observe.v ?sight))
    (?e (?agent view.v ?sight))
    (?e (and (?agent see.v ?sight) (?sight show.n))))
  (:Examples
    (!x1 "They watched a movie."))
  (:Counterexamples
    (!y1 "They made a movie.")))

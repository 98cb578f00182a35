; Stopping something from burning.
(epi-schema ((?agent put_out.v ?fire) ** ?e)
  (:Roles
    (!r1 (?agent (or agent.n weather.n)))
    (!r2 (?fire (or fire.n candle.n flame.n cigarette.n match.n))))
  (:Preconds
    (?i1 (?fire burn.v)))
  (:Postconds
    (?p1 (not (?fire burn.v))))
  (:Paraphrases
    (?e (?agent blow_out.v ?fire))
    (?e (?agent extinguish.v ?fire)))
  (:Examples
    (!x1 "They put out the fire.")
    (!x2 "He blew out the candles."))
  (:Counterexamples
    (!y1 "They lit the fire.")))

; Rain or snow coming down.
(epi-schema ((?sky rain.v) ** ?e)
  (:Roles
    (!r1 (?sky entity.n)))
  (:Postconds
    (?p1 ((k ground.n) wet.a)))
  (:Paraphrases
    (?e (?sky snow.v))
    (?e (?sky drizzle.v))
    (?e (?sky hail.v))
    (?e (and (?sky fall.v) (?sky (or rain.n snow.n))))
    (?e (and (?sky pour.v) (?sky (or rain.n snow.n))))
    (?e (and (?sky pour_down.v) (?sky (or rain.n snow.n))))
    (?e (and (?sky come_down.v) (?sky (or rain.n snow.n)))))
  (:Examples
    (!x1 "It rained all day."))
  (:Counterexamples
    (!y1 "The sun shone.")))

; Going round a shop to find things to buy.
(epi-schema ((?agent ((adv-a (for.p ?item)) shop.v)) ** ?e)
  (:Roles
    (!r1 (?agent person.n))
    (!r2 (?item object.n))
    (!r3 (?aisle entity.n)))
  (:Goals
    (?g1 (?agent want.v (ka (buy.v ?item)))))
  (:Paraphrases
    (?e (?agent browse.v))
    (?e (?agent shop_around.v))
    (?e (?agent do.v (k shopping.n)))
    (?e (?agent go.v (ka shop.v)))
    (?e (?agent go.v (k shopping.n)))
    (?e (and (?agent browse.v ?aisle) (?aisle place.n))))
  (:Examples
    (!x1 "They shopped for shoes."))
  (:Counterexamples
    (!y1 "They opened a shop.")))

; Going on without something.
(epi-schema ((?agent ((adv-a (at.p ?place)) leave_behind.v) ?item) ** ?e)
  (:Roles
    (!r1 (?agent agent.n))
    (!r2 (?item (or object.n animal.n)))
    (!r3 (?place (or place.n object.n))))
  (:Preconds
    (?i1 (?agent have.v ?item)))
  (:Postconds
    (?p1 (not (?agent have.v ?item))))
  (:Paraphrases
    (?e (and (?agent leave.v ?item) (?item object.n)))
    (?e (and (?agent forget.v ?item) (?item object.n)))
    (?e (and (?agent abandon.v ?item) (?item object.n)))
    (?e (?agent drop_off.v ?item)))
  (:Examples
    (!x1 "He left his keys on the table.")
    (!x2 "She forgot her umbrella."))
  (:Counterexamples
    (!y1 "He left the office.")))

; making a sandwich: learned from 4 stories
(epi-schema ((?person make_sandwich.v ?sandwich) ** ?e)
  (:Roles
    (!r1 (?person person.n))
    (!r2 (?sandwich sandwich.n))
    (!r3 (?bread bread.n))
    (!r4 (?food food.n))
    (!r5 (?food butter.n))                       ; (1/4)
    (!r6 (?food jam.n))                          ; (1/4)
    (!r7 (?food mustard.n))                      ; (1/4)
    (!r8 (?slice (plur slice.n)))
    (!r9 (?slice (involved-in ?e)))              ; (2/4)
    (!r10 (?plate plate.n))
    (!r11 (?plate (involved-in ?e)))             ; (2/4)
    (!r12 (?kitchen kitchen.n))
    (!r13 (?kitchen (involved-in ?e))))          ; (2/4)
  (:Goals
    (?g1 (not (?person want.v (ka hungry.a)))))  ; the person does not want to be hungry (4/4)
  (:Preconds
    (?i1 (?person hungry.a))                     ; the person is hungry (2/4)
    (?i2 (not (?sandwich ready.a))))             ; the sandwich is not ready
  (:Steps
    (?e1 (?person take_out.v ?bread))            ; the person takes out the bread (4/4)
    (?e2 (?person spread.v ?food))               ; the person spreads the food (3/4)
    (?e3 (?person put.v ?sandwich))              ; the person puts the sandwich (4/4)
    (?e4 (?person cut.v ?sandwich))              ; the person cuts the sandwich (2/4)
    (?e5 (?person eat.v ?sandwich)))             ; the person eats the sandwich (4/4)
  (:Postconds
    (?p1 (not (?person hungry.a))))              ; the person is not hungry (4/4)
  (:Episode-relations
    (!w1 (?e1 before ?e2)) (!w2 (?e2 before ?e3)) (!w3 (?e3 before ?e4)) (!w4 (?e4 before ?e5))
    (!w5 (?g1 cause-of ?e5)) (!w6 (?i1 precond-of ?e)) (!w7 (?i2 precond-of ?e))
    (!w8 (?p1 postcond-of ?e5)))
  (:Paraphrases
    (?e (?person make.v ?sandwich)))
  (:Certainties
    (!c1 (!r5 certain-to-degree (/ 1 4))) (!c2 (!r6 certain-to-degree (/ 1 4)))
    (!c3 (!r7 certain-to-degree (/ 1 4))) (!c4 (!r9 certain-to-degree (/ 2 4)))
    (!c5 (!r11 certain-to-degree (/ 2 4))) (!c6 (!r13 certain-to-degree (/ 2 4)))
    (!c7 (!e1 certain-to-degree (/ 4 4))) (!c8 (!e2 certain-to-degree (/ 3 4)))
    (!c9 (!e3 certain-to-degree (/ 4 4))) (!c10 (!e4 certain-to-degree (/ 2 4)))
    (!c11 (!e5 certain-to-degree (/ 4 4))) (!c12 (!g1 certain-to-degree (/ 4 4)))
    (!c13 (!i1 certain-to-degree (/ 2 4))) (!c14 (!p1 certain-to-degree (/ 4 4))))
  (:Instances
    (!m1 (?e instance-of cook.v)) (!m2 (?e1 instance-of take_out.v)) (!m3 (?e2 instance-of put.v))
    (!m4 (?e3 instance-of put.v)) (!m5 (?e4 instance-of cut.v)) (!m6 (?e5 instance-of eat.v)))
  (:Subordinate-constraints
    (!s1 ((?agent<- ?e) = ?person)) (!s2 ((?food<- ?e) = ?sandwich))
    (!s3 ((?agent<- ?e1) = ?person)) (!s4 ((?item<- ?e1) = ?bread)) (!s5 ((?agent<- ?e2) = ?person))
    (!s6 ((?item<- ?e2) = ?food)) (!s7 ((?agent<- ?e3) = ?person)) (!s8 ((?item<- ?e3) = ?sandwich))
    (!s9 ((?agent<- ?e4) = ?person)) (!s10 ((?item<- ?e4) = ?sandwich))
    (!s11 ((?agent<- ?e5) = ?person)) (!s12 ((?food<- ?e5) = ?sandwich)))
  (:Votes
    (!v1 (!w1 told-so-in (/ 3 3))) (!v2 (!w2 told-so-in (/ 3 3))) (!v3 (!w3 told-so-in (/ 2 2)))
    (!v4 (!w4 told-so-in (/ 2 2))))
  (:Topic "making a sandwich")
  (:Run (stories 4) (method "default") (min_support 0.25) (coref_threshold 0.25)))

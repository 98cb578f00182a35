; eating at a restaurant: learned from 20 stories
(epi-schema ((?person eat_at_restaurant.v ?restaurant) ** ?e)
  (:Roles
    (!r1 (?person person.n))
    (!r2 (?restaurant restaurant.n))
    (!r3 (?table table.n))
    (!r4 (?seat seat.n))
    (!r5 (?food food.n))
    (!r6 (?food burger.n))                                ; (12/20)
    (!r7 (?food fry.n))                                   ; (11/20)
    (!r8 (?food salad.n))                                 ; (2/20)
    (!r9 (?waiter waiter.n))
    (!r10 (?bite bite.n))
    (!r11 (?meal meal.n))
    (!r12 (?bill bill.n))
    (!r13 (?food (pertain-to ?person)))                   ; (18/20)
    (!r14 (?meal (pertain-to ?person))))                  ; (15/20)
  (:Goals
    (?g1 (not (?person want.v (ka hungry.a))))            ; the person does not want to be hungry
    (?g2 (?person want.v (ka (at.p ?restaurant)))))       ; the person wants to be at the restaurant (17/20)
  (:Preconds
    (?i1 (?person hungry.a))                              ; the person is hungry
    (?i2 (not (?person (at.p ?restaurant))))              ; the person is not at the restaurant (17/20)
    (?i3 (not (?person have.v ?food))))                   ; the person does not have the food (20/20)
  (:Steps
    (?e1 (?person ((adv-a (to.p ?restaurant)) go.v)))     ; the person goes to the restaurant (17/20)
    (?e2 (?person ((adv-a (at.p ?table)) take.v) ?seat))  ; the person takes the seat at the table (14/20)
    (?e3 (?person order.v ?food))                         ; the person orders the food (20/20)
    (?e4 (?person ((adv-a (for.p ?food)) wait.v)))        ; the person waits for the food (12/20)
    (?e5 (?waiter bring.v ?food))                         ; the waiter brings the food (17/20)
    (?e6 (?person take.v ?bite))                          ; the person takes a bite (10/20)
    (?e7 (?person enjoy.v ?meal))                         ; the person enjoys the meal (20/20)
    (?e8 (?person pay.v ?bill))                           ; the person pays the bill (20/20)
    (?e9 (?person leave.v ?restaurant)))                  ; the person leaves the restaurant (20/20)
  (:Postconds
    (?p1 (not (?person hungry.a)))                        ; the person is not hungry
    (?p2 (?person happy.a)))                              ; the person is happy (20/20)
  (:Episode-relations
    (!w1 (?e1 before ?e2)) (!w2 (?e2 before ?e3)) (!w3 (?e3 before ?e4)) (!w4 (?e4 before ?e5))
    (!w5 (?e5 before ?e6)) (!w6 (?e6 before ?e7)) (!w7 (?e7 before ?e8)) (!w8 (?e8 before ?e9))
    (!w9 (?g1 cause-of ?e)) (!w10 (?g2 cause-of ?e1)) (!w11 (?i1 precond-of ?e))
    (!w12 (?i2 precond-of ?e1)) (!w13 (?i3 precond-of ?e3)) (!w14 (?p1 postcond-of ?e))
    (!w15 (?p2 postcond-of ?e7)))
  (:Paraphrases
    (?e (?person ((adv-a (at.p ?restaurant)) eat.v)))
    (?e1 (?person ((adv-a (at.p ?restaurant)) arrive.v)))
    (?e2 (?person ((adv-a (to.p ?table)) (pasv show.v))))
    (?e7 (?person eat.v ?meal)))
  (:Certainties
    (!c1 (!r6 certain-to-degree (/ 12 20))) (!c2 (!r7 certain-to-degree (/ 11 20)))
    (!c3 (!r8 certain-to-degree (/ 2 20))) (!c4 (!r13 certain-to-degree (/ 18 20)))
    (!c5 (!r14 certain-to-degree (/ 15 20))) (!c6 (!e1 certain-to-degree (/ 17 20)))
    (!c7 (!e2 certain-to-degree (/ 14 20))) (!c8 (!e3 certain-to-degree (/ 20 20)))
    (!c9 (!e4 certain-to-degree (/ 12 20))) (!c10 (!e5 certain-to-degree (/ 17 20)))
    (!c11 (!e6 certain-to-degree (/ 10 20))) (!c12 (!e7 certain-to-degree (/ 20 20)))
    (!c13 (!e8 certain-to-degree (/ 20 20))) (!c14 (!e9 certain-to-degree (/ 20 20)))
    (!c15 (!g2 certain-to-degree (/ 17 20))) (!c16 (!i2 certain-to-degree (/ 17 20)))
    (!c17 (!i3 certain-to-degree (/ 20 20))) (!c18 (!p2 certain-to-degree (/ 20 20))))
  (:Instances
    (!m1 (?e instance-of eat.v)) (!m2 (?e1 instance-of go.v)) (!m3 (?e2 instance-of sit.v))
    (!m4 (?e3 instance-of order.v)) (!m5 (?e4 instance-of wait.v)) (!m6 (?e5 instance-of carry.v))
    (!m7 (?e6 instance-of eat.v)) (!m8 (?e7 instance-of enjoy.v)) (!m9 (?e8 instance-of pay.v))
    (!m10 (?e9 instance-of leave.v)))
  (:Subordinate-constraints
    (!s1 ((?agent<- ?e) = ?person)) (!s2 ((?agent<- ?e1) = ?person))
    (!s3 ((?place<- ?e1) = ?restaurant)) (!s4 ((?agent<- ?e2) = ?person))
    (!s5 ((?table<- ?e2) = ?table)) (!s6 ((?agent<- ?e3) = ?person)) (!s7 ((?item<- ?e3) = ?food))
    (!s8 ((?agent<- ?e4) = ?person)) (!s9 ((?thing<- ?e4) = ?food))
    (!s10 ((?agent<- ?e5) = ?waiter)) (!s11 ((?item<- ?e5) = ?food))
    (!s12 ((?agent<- ?e6) = ?person)) (!s13 ((?agent<- ?e7) = ?person))
    (!s14 ((?thing<- ?e7) = ?meal)) (!s15 ((?agent<- ?e8) = ?person))
    (!s16 ((?payment<- ?e8) = ?bill)) (!s17 ((?agent<- ?e9) = ?person))
    (!s18 ((?place<- ?e9) = ?restaurant)))
  (:Votes
    (!v1 (!w1 told-so-in (/ 9 9))) (!v2 (!w2 told-so-in (/ 14 14))) (!v3 (!w3 told-so-in (/ 12 12)))
    (!v4 (!w4 told-so-in (/ 5 7))) (!v5 (!w5 told-so-in (/ 5 5))) (!v6 (!w6 told-so-in (/ 8 8)))
    (!v7 (!w7 told-so-in (/ 14 14))) (!v8 (!w8 told-so-in (/ 20 20))))
  (:Topic "eating at a restaurant")
  (:Run (stories 20) (method "default") (min_support 0.25) (coref_threshold 0.25)
    (model "HuggingFaceTB/SmolLM2-1.7B-Instruct") (seed 0) (temperature 0.6)
    (repetition_penalty 1.0) (top_p 0.9)))
; Once edited, this file is never rewritten: eschema-checksum-a997e6d69bdeb5e6

; playing catch: learned from 20 stories
(epi-schema ((?person play_catch.v ?catch) ** ?e)
  (:Roles
    (!r1 (?person person.n))
    (!r2 (?catch catch.n))
    (!r3 (?bag bag.n))
    (!r4 (?baseball baseball.n))
    (!r5 (?park land.n))
    (!r6 (?park park.n))                                        ; (5/20)
    (!r7 (?park backyard.n))                                    ; (2/20)
    (!r8 (?friend friend.n))
    (!r9 (?turn (plur turn.n)))
    (!r10 (?ball ball.n))
    (!r11 (?ball (involved-in ?e)))                             ; (9/20)
    (!r12 (?friend (pertain-to ?person))))                      ; (14/20)
  (:Goals
    (?g1 (?person want.v (ka (play.v ?catch))))                 ; the person wants to play catch (5/20)
    (?g2 (?person want.v (ka (have.v (k fun.n))))))             ; the person wants to have fun
  (:Preconds
    (?i1 (not (?person have.v ?baseball)))                      ; the person does not have the baseball (16/20)
    (?i2 (not (?friend have.v ?baseball))))                     ; the friend does not have the baseball (20/20)
  (:Steps
    (?e1 (?person ((adv-a (from.p ?bag)) get.v) ?baseball))     ; the person gets the baseball from the bag (16/20)
    (?e2 (?person ((adv-a (to.p ?park)) go.v)))                 ; the person goes to the park (11/20)
    (?e3 (?person ((adv-a (to.p ?friend)) throw.v) ?baseball))  ; the person throws the baseball to the friend (20/20)
    (?e4 (?friend catch.v ?baseball))                           ; the friend catches the baseball (20/20)
    (?e5 (?person take.v ?turn))                                ; the person takes the turns (15/20)
    (?e6 (?person play.v)))                                     ; the person plays (20/20)
  (:Episode-relations
    (!w1 (?e1 before ?e3)) (!w2 (?e2 before ?e3)) (!w3 (?e3 before ?e4)) (!w4 (?e4 before ?e5))
    (!w5 (?e5 before ?e6)) (!w6 (?g1 cause-of ?e)) (!w7 (?g2 cause-of ?e))
    (!w8 (?i1 precond-of ?e1)) (!w9 (?i2 precond-of ?e4)))
  (:Paraphrases
    (?e (?person play.v ?catch))
    (?e1 (?person choose.v ?baseball))
    (?e2 (?person stand.v))
    (?e3 (?person throw_back.v ?baseball))
    (?e5 (?person walk.v)))
  (:Certainties
    (!c1 (!r6 certain-to-degree (/ 5 20))) (!c2 (!r7 certain-to-degree (/ 2 20)))
    (!c3 (!r11 certain-to-degree (/ 9 20))) (!c4 (!r12 certain-to-degree (/ 14 20)))
    (!c5 (!e1 certain-to-degree (/ 16 20))) (!c6 (!e2 certain-to-degree (/ 11 20)))
    (!c7 (!e3 certain-to-degree (/ 20 20))) (!c8 (!e4 certain-to-degree (/ 20 20)))
    (!c9 (!e5 certain-to-degree (/ 15 20))) (!c10 (!e6 certain-to-degree (/ 20 20)))
    (!c11 (!g1 certain-to-degree (/ 5 20))) (!c12 (!i1 certain-to-degree (/ 16 20)))
    (!c13 (!i2 certain-to-degree (/ 20 20))))
  (:Instances
    (!m1 (?e instance-of play.v)) (!m2 (?e1 instance-of get.v)) (!m3 (?e2 instance-of go.v))
    (!m4 (?e3 instance-of throw.v)) (!m5 (?e4 instance-of catch.v)) (!m6 (?e6 instance-of play.v)))
  (:Subordinate-constraints
    (!s1 ((?agent<- ?e) = ?person)) (!s2 ((?game<- ?e) = ?catch)) (!s3 ((?agent<- ?e1) = ?person))
    (!s4 ((?item<- ?e1) = ?baseball)) (!s5 ((?source<- ?e1) = ?bag))
    (!s6 ((?agent<- ?e2) = ?person)) (!s7 ((?place<- ?e2) = ?park)) (!s8 ((?agent<- ?e3) = ?person))
    (!s9 ((?catcher<- ?e3) = ?friend)) (!s10 ((?item<- ?e3) = ?baseball))
    (!s11 ((?agent<- ?e4) = ?friend)) (!s12 ((?item<- ?e4) = ?baseball))
    (!s13 ((?agent<- ?e6) = ?person)))
  (:Votes
    (!v1 (!w1 told-so-in (/ 16 16))) (!v2 (!w2 told-so-in (/ 11 11)))
    (!v3 (!w3 told-so-in (/ 20 20))) (!v4 (!w4 told-so-in (/ 10 10))) (!v5 (!w5 told-so-in (/ 7 9))))
  (:Topic "playing catch")
  (:Run (stories 20) (method "default") (min_support 0.25) (coref_threshold 0.25)
    (model "HuggingFaceTB/SmolLM2-1.7B-Instruct") (seed 0) (temperature 0.6)
    (repetition_penalty 1.0) (top_p 0.9)))
; Once edited, this file is never rewritten: eschema-checksum-0f686d12416f532a

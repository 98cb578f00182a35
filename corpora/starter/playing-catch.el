; playing catch: learned from 20 stories
(epi-schema ((?person play_catch.v ?catch) ** ?e)
  (:Roles
    (!r1 (?person person.n))
    (!r2 (?catch catch.n))
    (!r3 (?park park.n))
    (!r4 (?baseball baseball.n))
    (!r5 (?ball ball.n))
    (!r6 (?friend person.n))
    (!r7 (?friend friend.n))                         ; (14/20)
    (!r8 (?turn (plur turn.n)))
    (!r9 (?break break.n))
    (!r10 (?home home.n))
    (!r11 (?friend (pertain-to ?person))))           ; (14/20)
  (:Goals
    (?g1 (?person want.v (ka (play.v ?catch))))      ; the person wants to play catch (6/20)
    (?g2 (?person want.v (ka (have.v (k fun.n))))))  ; the person wants to have fun
  (:Preconds
    (?i1 (not (?friend have.v ?ball))))              ; the friend does not have the ball (20/20)
  (:Steps
    (?e1 (?person ((adv-a (to.p ?park)) go.v)))      ; the person goes to the park (6/20)
    (?e2 (?person bring.v ?baseball))                ; the person brings the baseball (13/20)
    (?e3 (?person stand.v))                          ; the person stands (9/20)
    (?e4 (?person throw.v ?ball))                    ; the person throws the ball (20/20)
    (?e5 (?friend catch.v ?ball))                    ; the friend catches the ball (20/20)
    (?e6 (?person take.v ?turn))                     ; the person takes the turns (6/20)
    (?e7 (?person play.v))                           ; the person plays (18/20)
    (?e8 (?person take.v ?break))                    ; the person takes a break (6/20)
    (?e9 (?person ((adv-a (to.p ?home)) go.v))))     ; the person goes home (6/20)
  (:Episode-relations
    (!w1 (?e1 before ?e2)) (!w2 (?e2 before ?e3)) (!w3 (?e3 before ?e4)) (!w4 (?e4 before ?e5))
    (!w5 (?e5 before ?e6)) (!w6 (?e5 before ?e7)) (!w7 (?e6 before ?e8)) (!w8 (?e7 before ?e8))
    (!w9 (?e8 before ?e9)) (!w10 (?g1 cause-of ?e)) (!w11 (?g2 cause-of ?e))
    (!w12 (?i1 precond-of ?e5)))
  (:Paraphrases
    (?e (?person play.v ?catch))
    (?e2 (?person buy.v ?baseball))
    (?e3 (?person set_up.v something.pro))
    (?e8 (?person stop.v)))
  (:Certainties
    (!c1 (!r7 certain-to-degree (/ 14 20))) (!c2 (!r11 certain-to-degree (/ 14 20)))
    (!c3 (!e1 certain-to-degree (/ 6 20))) (!c4 (!e2 certain-to-degree (/ 13 20)))
    (!c5 (!e3 certain-to-degree (/ 9 20))) (!c6 (!e4 certain-to-degree (/ 20 20)))
    (!c7 (!e5 certain-to-degree (/ 20 20))) (!c8 (!e6 certain-to-degree (/ 6 20)))
    (!c9 (!e7 certain-to-degree (/ 18 20))) (!c10 (!e8 certain-to-degree (/ 6 20)))
    (!c11 (!e9 certain-to-degree (/ 6 20))) (!c12 (!g1 certain-to-degree (/ 6 20)))
    (!c13 (!i1 certain-to-degree (/ 20 20))))
  (:Instances
    (!m1 (?e instance-of play.v)) (!m2 (?e1 instance-of go.v)) (!m3 (?e2 instance-of carry.v))
    (!m4 (?e3 instance-of stand_up.v)) (!m5 (?e4 instance-of throw.v))
    (!m6 (?e5 instance-of catch.v)) (!m7 (?e7 instance-of play.v)) (!m8 (?e8 instance-of rest.v))
    (!m9 (?e9 instance-of go.v)))
  (:Subordinate-constraints
    (!s1 ((?agent<- ?e) = ?person)) (!s2 ((?game<- ?e) = ?catch)) (!s3 ((?agent<- ?e1) = ?person))
    (!s4 ((?place<- ?e1) = ?park)) (!s5 ((?agent<- ?e2) = ?person))
    (!s6 ((?item<- ?e2) = ?baseball)) (!s7 ((?agent<- ?e3) = ?person))
    (!s8 ((?agent<- ?e4) = ?person)) (!s9 ((?item<- ?e4) = ?ball)) (!s10 ((?agent<- ?e5) = ?friend))
    (!s11 ((?item<- ?e5) = ?ball)) (!s12 ((?agent<- ?e7) = ?person))
    (!s13 ((?agent<- ?e8) = ?person)) (!s14 ((?agent<- ?e9) = ?person))
    (!s15 ((?place<- ?e9) = ?home)))
  (:Votes
    (!v1 (!w1 told-so-in (/ 5 6))) (!v2 (!w2 told-so-in (/ 5 5))) (!v3 (!w3 told-so-in (/ 9 9)))
    (!v4 (!w4 told-so-in (/ 20 20))) (!v5 (!w5 told-so-in (/ 6 6))) (!v6 (!w6 told-so-in (/ 18 18)))
    (!v7 (!w7 told-so-in (/ 3 3))) (!v8 (!w8 told-so-in (/ 5 5))) (!v9 (!w9 told-so-in (/ 3 3))))
  (:Topic "playing catch")
  (:Run (stories 20) (method "default") (min_support 0.25) (coref_threshold 0.25)
    (model "HuggingFaceTB/SmolLM2-1.7B-Instruct") (seed 0) (temperature 0.6)
    (repetition_penalty 1.0) (top_p 0.9)))
; Once edited, this file is never rewritten: eschema-checksum-21eeeef43f29b329

; playing hide and seek: learned from 20 stories
(epi-schema ((?person play_hide_and_seek.v) ** ?e)
  (:Roles
    (!r1 (?person person.n))
    (!r2 (?person seeker.n))                           ; (2/20)
    (!r3 (?sister person.n))
    (!r4 (?sister sister.n))                           ; (2/20)
    (!r5 (?tree tree.n))
    (!r6 (?friend (plur friend.n)))
    (!r7 (?friend (involved-in ?e)))                   ; (10/20)
    (!r8 (?spot object.n))
    (!r9 (?spot spot.n))                               ; (7/20)
    (!r10 (?spot game.n))                              ; (6/20)
    (!r11 (?spot (involved-in ?e))))                   ; (10/20)
  (:Goals
    (?g1 (?person want.v (ka play.v)))                 ; the person wants to play (11/20)
    (?g2 (?person want.v (ka (have.v (k fun.n))))))    ; the person wants to have fun
  (:Steps
    (?e1 (?person count.v))                            ; the person counts (20/20)
    (?e2 (?sister look_around.v))                      ; the sister looks around (9/20)
    (?e3 (?person run.v))                              ; the person runs (8/20)
    (?e4 (?person ((adv-a (behind.p ?tree)) hide.v)))  ; the person hides behind the tree (18/20)
    (?e5 (?person find.v someone.pro))                 ; the person finds someone (19/20)
    (?e6 (?person play.v)))                            ; the person plays (15/20)
  (:Episode-relations
    (!w1 (?e1 before ?e2)) (!w2 (?e1 before ?e3)) (!w3 (?e1 before ?e4)) (!w4 (?e2 before ?e5))
    (!w5 (?e3 before ?e6)) (!w6 (?e4 before ?e5)) (!w7 (?e5 before ?e6)) (!w8 (?g1 cause-of ?e))
    (!w9 (?g2 cause-of ?e)))
  (:Paraphrases
    (?e (?person play.v))
    (?e2 (?person ((adv-a (for.p ?friend)) look.v))))
  (:Certainties
    (!c1 (!r2 certain-to-degree (/ 2 20))) (!c2 (!r4 certain-to-degree (/ 2 20)))
    (!c3 (!r7 certain-to-degree (/ 10 20))) (!c4 (!r9 certain-to-degree (/ 7 20)))
    (!c5 (!r10 certain-to-degree (/ 6 20))) (!c6 (!r11 certain-to-degree (/ 10 20)))
    (!c7 (!e1 certain-to-degree (/ 20 20))) (!c8 (!e2 certain-to-degree (/ 9 20)))
    (!c9 (!e3 certain-to-degree (/ 8 20))) (!c10 (!e4 certain-to-degree (/ 18 20)))
    (!c11 (!e5 certain-to-degree (/ 19 20))) (!c12 (!e6 certain-to-degree (/ 15 20)))
    (!c13 (!g1 certain-to-degree (/ 11 20))))
  (:Instances
    (!m1 (?e instance-of play.v)) (!m2 (?e2 instance-of look.v)) (!m3 (?e3 instance-of go.v))
    (!m4 (?e4 instance-of hide.v)) (!m5 (?e5 instance-of find.v)) (!m6 (?e6 instance-of play.v)))
  (:Subordinate-constraints
    (!s1 ((?agent<- ?e) = ?person)) (!s2 ((?agent<- ?e2) = ?sister))
    (!s3 ((?agent<- ?e3) = ?person)) (!s4 ((?agent<- ?e4) = ?person))
    (!s5 ((?agent<- ?e5) = ?person)) (!s6 ((?agent<- ?e6) = ?person)))
  (:Votes
    (!v1 (!w1 told-so-in (/ 9 9))) (!v2 (!w2 told-so-in (/ 7 8))) (!v3 (!w3 told-so-in (/ 16 18)))
    (!v4 (!w4 told-so-in (/ 7 8))) (!v5 (!w5 told-so-in (/ 5 6))) (!v6 (!w6 told-so-in (/ 13 16)))
    (!v7 (!w7 told-so-in (/ 12 13))))
  (:Topic "playing hide and seek")
  (:Run (stories 20) (method "default") (min_support 0.25) (coref_threshold 0.25)
    (model "HuggingFaceTB/SmolLM2-1.7B-Instruct") (seed 0) (temperature 0.6)
    (repetition_penalty 1.0) (top_p 0.9)))
; Once edited, this file is never rewritten: eschema-checksum-56ca1354494be1c6

; playing hide and seek: learned from 20 stories
(epi-schema ((?person play_hide_and_seek.v) ** ?e)
  (:Roles
    (!r1 (?person person.n))
    (!r2 (?tree plant.n))
    (!r3 (?tree tree.n))                               ; (12/20)
    (!r4 (?tree bush.n))                               ; (6/20)
    (!r5 (?friend person.n))
    (!r6 (?friend (plur friend.n)))                    ; (12/20)
    (!r7 (?friend brother.n))                          ; (4/20)
    (!r8 (?friend (pertain-to ?person))))              ; (15/20)
  (:Goals
    (?g1 (?person want.v (ka play.v)))                 ; the person wants to play (10/20)
    (?g2 (?person want.v (ka (have.v (k fun.n))))))    ; the person wants to have fun
  (:Steps
    (?e1 (?person count.v))                            ; the person counts (19/20)
    (?e2 (?person ((adv-a (behind.p ?tree)) hide.v)))  ; the person hides behind the tree (20/20)
    (?e3 (?person look.v))                             ; the person looks (8/20)
    (?e4 (?person find.v ?friend))                     ; the person finds the friends (19/20)
    (?e5 (?person play.v)))                            ; the person plays (13/20)
  (:Episode-relations
    (!w1 (?e1 before ?e2)) (!w2 (?e2 before ?e3)) (!w3 (?e3 before ?e4)) (!w4 (?e4 before ?e5))
    (!w5 (?g1 cause-of ?e)) (!w6 (?g2 cause-of ?e)))
  (:Paraphrases
    (?e (?person play.v))
    (?e3 (?person look_around.v)))
  (:Certainties
    (!c1 (!r3 certain-to-degree (/ 12 20))) (!c2 (!r4 certain-to-degree (/ 6 20)))
    (!c3 (!r6 certain-to-degree (/ 12 20))) (!c4 (!r7 certain-to-degree (/ 4 20)))
    (!c5 (!r8 certain-to-degree (/ 15 20))) (!c6 (!e1 certain-to-degree (/ 19 20)))
    (!c7 (!e2 certain-to-degree (/ 20 20))) (!c8 (!e3 certain-to-degree (/ 8 20)))
    (!c9 (!e4 certain-to-degree (/ 19 20))) (!c10 (!e5 certain-to-degree (/ 13 20)))
    (!c11 (!g1 certain-to-degree (/ 10 20))))
  (:Instances
    (!m1 (?e instance-of play.v)) (!m2 (?e2 instance-of hide.v)) (!m3 (?e3 instance-of look_for.v))
    (!m4 (?e4 instance-of find.v)) (!m5 (?e5 instance-of play.v)))
  (:Subordinate-constraints
    (!s1 ((?agent<- ?e) = ?person)) (!s2 ((?agent<- ?e2) = ?person))
    (!s3 ((?agent<- ?e3) = ?person)) (!s4 ((?agent<- ?e4) = ?person))
    (!s5 ((?item<- ?e4) = ?friend)) (!s6 ((?agent<- ?e5) = ?person)))
  (:Votes
    (!v1 (!w1 told-so-in (/ 18 19))) (!v2 (!w2 told-so-in (/ 4 5))) (!v3 (!w3 told-so-in (/ 4 4)))
    (!v4 (!w4 told-so-in (/ 10 13))))
  (:Topic "playing hide and seek")
  (:Run (stories 20) (method "default") (min_support 0.25) (coref_threshold 0.25)
    (model "HuggingFaceTB/SmolLM2-1.7B-Instruct") (seed 0) (temperature 0.6)
    (repetition_penalty 1.0) (top_p 0.9)))
; Once edited, this file is never rewritten: eschema-checksum-bb31b35d9d6be2a2

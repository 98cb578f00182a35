; going to the movies: learned from 20 stories
(epi-schema ((?person go_to_movies.v ?movie) ** ?e)
  (:Roles
    (!r1 (?person person.n))
    (!r2 (?movie movie.n))
    (!r3 (?cinema cinema.n))
    (!r4 (?ticket ticket.n))
    (!r5 (?seat seat.n))
    (!r6 (?light (plur light.n)))
    (!r7 (?end entity.n))
    (!r8 (?end end.n))                             ; (4/20)
    (!r9 (?end part.n))                            ; (2/20)
    (!r10 (?home home.n))
    (!r11 (?theater theater.n))
    (!r12 (?theater (involved-in ?e)))             ; (9/20)
    (!r13 (?popcorn popcorn.n))
    (!r14 (?popcorn (involved-in ?e)))             ; (7/20)
    (!r15 (?seat (pertain-to ?person))))           ; (12/20)
  (:Goals
    (?g1 (?person want.v (ka (at.p ?movie))))      ; the person wants to be at the movie
    (?g2 (?person want.v (ka (see.v ?movie)))))    ; the person wants to see the movie (17/20)
  (:Preconds
    (?i1 (not (?person (at.p ?movie)))))           ; the person is not at the movie
  (:Steps
    (?e1 (?person ((adv-a (to.p ?cinema)) go.v)))  ; the person goes to the cinema (17/20)
    (?e2 (?person buy.v ?ticket))                  ; the person buys the ticket (20/20)
    (?e3 (?person ((adv-a (in.p ?seat)) sit.v)))   ; the person sits in the seat (19/20)
    (?e4 (?light dim.v))                           ; the lights dim (8/20)
    (?e5 (?movie start.v))                         ; the movie starts (17/20)
    (?e6 (?person watch.v ?movie))                 ; the person watches the movie (17/20)
    (?e7 (?person ((adv-a (at.p ?end)) cheer.v)))  ; the person cheers at the end (10/20)
    (?e8 (?person leave.v ?cinema))                ; the person leaves the cinema (20/20)
    (?e9 (?person ((adv-a (to.p ?home)) go.v))))   ; the person goes home (17/20)
  (:Postconds
    (?p1 (?person (at.p ?home))))                  ; the person is at home (17/20)
  (:Episode-relations
    (!w1 (?e1 before ?e2)) (!w2 (?e2 before ?e3)) (!w3 (?e3 before ?e4)) (!w4 (?e4 before ?e5))
    (!w5 (?e5 before ?e6)) (!w6 (?e6 before ?e7)) (!w7 (?e7 before ?e8)) (!w8 (?e8 before ?e9))
    (!w9 (?g1 cause-of ?e)) (!w10 (?g2 cause-of ?e6)) (!w11 (?i1 precond-of ?e))
    (!w12 (?p1 postcond-of ?e9)))
  (:Paraphrases
    (?e (?person ((adv-a (to.p ?movie)) go.v)))
    (?e1 (?person ((adv-a (at.p ?cinema)) arrive.v)))
    (?e3 (?person find.v ?seat))
    (?e3 (?person take.v ?seat))
    (?e3 (?person sit_down.v))
    (?e5 (?movie begin.v))
    (?e6 (?person enjoy.v ?movie))
    (?e7 (?person laugh.v))
    (?e9 (?person ((adv-a (to.p ?home)) walk.v))))
  (:Certainties
    (!c1 (!r8 certain-to-degree (/ 4 20))) (!c2 (!r9 certain-to-degree (/ 2 20)))
    (!c3 (!r12 certain-to-degree (/ 9 20))) (!c4 (!r14 certain-to-degree (/ 7 20)))
    (!c5 (!r15 certain-to-degree (/ 12 20))) (!c6 (!e1 certain-to-degree (/ 17 20)))
    (!c7 (!e2 certain-to-degree (/ 20 20))) (!c8 (!e3 certain-to-degree (/ 19 20)))
    (!c9 (!e4 certain-to-degree (/ 8 20))) (!c10 (!e5 certain-to-degree (/ 17 20)))
    (!c11 (!e6 certain-to-degree (/ 17 20))) (!c12 (!e7 certain-to-degree (/ 10 20)))
    (!c13 (!e8 certain-to-degree (/ 20 20))) (!c14 (!e9 certain-to-degree (/ 17 20)))
    (!c15 (!g2 certain-to-degree (/ 17 20))) (!c16 (!p1 certain-to-degree (/ 17 20))))
  (:Instances
    (!m1 (?e instance-of go.v)) (!m2 (?e1 instance-of go.v)) (!m3 (?e2 instance-of buy.v))
    (!m4 (?e3 instance-of sit.v)) (!m5 (?e5 instance-of start.v)) (!m6 (?e6 instance-of watch.v))
    (!m7 (?e8 instance-of leave.v)) (!m8 (?e9 instance-of go.v)))
  (:Subordinate-constraints
    (!s1 ((?agent<- ?e) = ?person)) (!s2 ((?place<- ?e) = ?movie)) (!s3 ((?agent<- ?e1) = ?person))
    (!s4 ((?place<- ?e1) = ?cinema)) (!s5 ((?agent<- ?e2) = ?person))
    (!s6 ((?item<- ?e2) = ?ticket)) (!s7 ((?agent<- ?e3) = ?person)) (!s8 ((?agent<- ?e5) = ?movie))
    (!s9 ((?agent<- ?e6) = ?person)) (!s10 ((?sight<- ?e6) = ?movie))
    (!s11 ((?agent<- ?e8) = ?person)) (!s12 ((?place<- ?e8) = ?cinema))
    (!s13 ((?agent<- ?e9) = ?person)) (!s14 ((?place<- ?e9) = ?home)))
  (:Votes
    (!v1 (!w1 told-so-in (/ 13 14))) (!v2 (!w2 told-so-in (/ 18 19))) (!v3 (!w3 told-so-in (/ 5 5)))
    (!v4 (!w4 told-so-in (/ 5 5))) (!v5 (!w5 told-so-in (/ 9 9))) (!v6 (!w6 told-so-in (/ 5 5)))
    (!v7 (!w7 told-so-in (/ 9 9))) (!v8 (!w8 told-so-in (/ 16 16))))
  (:Topic "going to the movies")
  (:Run (stories 20) (method "default") (min_support 0.25) (coref_threshold 0.25)
    (model "HuggingFaceTB/SmolLM2-1.7B-Instruct") (seed 0) (temperature 0.6)
    (repetition_penalty 1.0) (top_p 0.9)))
; Once edited, this file is never rewritten: eschema-checksum-0c24f660e6a22863

; going to the movies: learned from 20 stories
(epi-schema ((?person go_to_movies.v ?movie) ** ?e)
  (:Roles
    (!r1 (?person person.n))
    (!r2 (?movie show.n))
    (!r3 (?movie movie.n))                           ; (17/20)
    (!r4 (?movie film.n))                            ; (4/20)
    (!r5 (?cinema cinema.n))
    (!r6 (?ticket ticket.n))
    (!r7 (?theater theater.n))
    (!r8 (?end end.n))
    (!r9 (?home home.n))
    (!r10 (?seat seat.n))
    (!r11 (?seat (involved-in ?e)))                  ; (17/20)
    (!r12 (?popcorn popcorn.n))
    (!r13 (?popcorn (involved-in ?e)))               ; (9/20)
    (!r14 (?light (plur light.n)))
    (!r15 (?light (involved-in ?e))))                ; (7/20)
  (:Goals
    (?g1 (?person want.v (ka (at.p ?movie))))        ; the person wants to be at the movie
    (?g2 (?person want.v (ka (see.v ?movie)))))      ; the person wants to see the movie (18/20)
  (:Preconds
    (?i1 (not (?person (at.p ?movie)))))             ; the person is not at the movie
  (:Steps
    (?e1 (?person ((adv-a (to.p ?cinema)) go.v)))    ; the person goes to the cinema (19/20)
    (?e2 (?person buy.v ?ticket))                    ; the person buys the ticket (20/20)
    (?e3 (?person ((adv-a (in.p ?theater)) sit.v)))  ; the person sits in the theater (20/20)
    (?e4 (?movie start.v))                           ; the movie starts (19/20)
    (?e5 (?person watch.v ?movie))                   ; the person watches the movie (18/20)
    (?e6 (?person ((adv-a (at.p ?end)) cheer.v)))    ; the person cheers at the end (10/20)
    (?e7 (?person leave.v ?cinema))                  ; the person leaves the cinema (20/20)
    (?e8 (?person ((adv-a (to.p ?home)) go.v))))     ; the person goes home (16/20)
  (:Postconds
    (?p1 (?person (at.p ?home))))                    ; the person is at home (16/20)
  (:Episode-relations
    (!w1 (?e1 before ?e2)) (!w2 (?e2 before ?e3)) (!w3 (?e3 before ?e4)) (!w4 (?e4 before ?e5))
    (!w5 (?e5 before ?e6)) (!w6 (?e6 before ?e7)) (!w7 (?e7 before ?e8)) (!w8 (?g1 cause-of ?e))
    (!w9 (?g2 cause-of ?e5)) (!w10 (?i1 precond-of ?e)) (!w11 (?p1 postcond-of ?e8)))
  (:Paraphrases
    (?e (?person ((adv-a (to.p ?movie)) go.v)))
    (?e1 (?person ((adv-a (to.p ?cinema)) walk.v)))
    (?e1 (?person ((adv-a (at.p ?cinema)) arrive.v)))
    (?e3 (?person find.v ?seat))
    (?e3 (?person take.v ?seat))
    (?e3 (?person sit_down.v))
    (?e4 (?movie begin.v))
    (?e5 (?person enjoy.v ?movie))
    (?e6 (?person cry.v))
    (?e8 (?person ((adv-a (to.p ?home)) walk.v)))
    (?e8 (?person ((adv-a (to.p ?home)) drive.v))))
  (:Certainties
    (!c1 (!r3 certain-to-degree (/ 17 20))) (!c2 (!r4 certain-to-degree (/ 4 20)))
    (!c3 (!r11 certain-to-degree (/ 17 20))) (!c4 (!r13 certain-to-degree (/ 9 20)))
    (!c5 (!r15 certain-to-degree (/ 7 20))) (!c6 (!e1 certain-to-degree (/ 19 20)))
    (!c7 (!e2 certain-to-degree (/ 20 20))) (!c8 (!e3 certain-to-degree (/ 20 20)))
    (!c9 (!e4 certain-to-degree (/ 19 20))) (!c10 (!e5 certain-to-degree (/ 18 20)))
    (!c11 (!e6 certain-to-degree (/ 10 20))) (!c12 (!e7 certain-to-degree (/ 20 20)))
    (!c13 (!e8 certain-to-degree (/ 16 20))) (!c14 (!g2 certain-to-degree (/ 18 20)))
    (!c15 (!p1 certain-to-degree (/ 16 20))))
  (:Instances
    (!m1 (?e instance-of go.v)) (!m2 (?e1 instance-of go.v)) (!m3 (?e2 instance-of buy.v))
    (!m4 (?e3 instance-of sit.v)) (!m5 (?e4 instance-of start.v)) (!m6 (?e5 instance-of watch.v))
    (!m7 (?e7 instance-of leave.v)) (!m8 (?e8 instance-of go.v)))
  (:Subordinate-constraints
    (!s1 ((?agent<- ?e) = ?person)) (!s2 ((?place<- ?e) = ?movie)) (!s3 ((?agent<- ?e1) = ?person))
    (!s4 ((?place<- ?e1) = ?cinema)) (!s5 ((?agent<- ?e2) = ?person))
    (!s6 ((?item<- ?e2) = ?ticket)) (!s7 ((?agent<- ?e3) = ?person)) (!s8 ((?agent<- ?e4) = ?movie))
    (!s9 ((?agent<- ?e5) = ?person)) (!s10 ((?sight<- ?e5) = ?movie))
    (!s11 ((?agent<- ?e7) = ?person)) (!s12 ((?place<- ?e7) = ?cinema))
    (!s13 ((?agent<- ?e8) = ?person)) (!s14 ((?place<- ?e8) = ?home)))
  (:Votes
    (!v1 (!w1 told-so-in (/ 16 19))) (!v2 (!w2 told-so-in (/ 19 20)))
    (!v3 (!w3 told-so-in (/ 19 19))) (!v4 (!w4 told-so-in (/ 16 17))) (!v5 (!w5 told-so-in (/ 8 8)))
    (!v6 (!w6 told-so-in (/ 8 10))) (!v7 (!w7 told-so-in (/ 16 16))))
  (:Topic "going to the movies")
  (:Run (stories 20) (method "default") (min_support 0.25) (coref_threshold 0.25)
    (model "HuggingFaceTB/SmolLM2-1.7B-Instruct") (seed 0) (temperature 0.6)
    (repetition_penalty 1.0) (top_p 0.9)))
; Once edited, this file is never rewritten: eschema-checksum-8134d2d5f317948b

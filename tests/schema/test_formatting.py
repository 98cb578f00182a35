from pathlib import Path

from eschema.schema import el
from eschema.schema.formatting import format_text

MESSY = """; Peeling.
(EPI-SCHEMA ((?X peel.v ?y) ** ?e) ; the header
 ; who
      (:roles (!r1 (?x agent.n)) ; anyone
(!r2 (?y ; inside
   pear.n)))   (:necessities (!n1 (!r1 necessary-to-degree 1.0))
   (!n2 (!r2 necessary-to-degree 0.5)))) ; the end



; Next.
(epi-schema (h ** ?e) (:Steps
  ; (?e1 (disabled))
))"""
TIDY = """; Peeling.
(epi-schema ((?x peel.v ?y) ** ?e)  ; the header
  ; who
  (:Roles
    (!r1 (?x agent.n))              ; anyone
    ; inside
    (!r2 (?y pear.n)))
  (:Necessities
    (!n1 (!r1 necessary-to-degree 1.0)) (!n2 (!r2 necessary-to-degree 0.5))))  ; the end

; Next.
(epi-schema (h ** ?e)
  (:Steps)
  ; (?e1 (disabled))
  )
"""


def test_layout_and_comments():
    assert format_text(MESSY) == format_text(TIDY) == TIDY


def test_what_eschema_writes_is_already_formatted():
    text = el.dumps(el.load(Path(__file__).parents[1] / "render" / "store.el") * 2) + "; a last line\n"
    assert format_text(text) == text


def test_wrappers_and_etas_dialect_stay():
    eta = "(store-schema 'a.v\n  '(event-schema :header ((^me A.v) ** ?e)))\n"
    formatted = format_text(f"{eta}(defparameter B.v '(EPI-SCHEMA (h ** ?e) (:roles)))")
    assert formatted == f"{eta}(defparameter B.v '(epi-schema (h ** ?e)\n  (:Roles)))\n"

"""The order of a story's clauses in time: as told, unless a conjunction or the past perfect says otherwise."""

from eschema.parsing.english.frames import Frame, Link
from eschema.parsing.english.lexicon import WORDS


def in_order_of_time(sentences: list[list[Frame]]) -> list[Frame]:
    timeline: list[Frame] = []
    latest: list[Frame] = []  # the last main clause with its dependents, before which a flashback goes
    for frames in sentences:
        for main in _as_told([frame for frame in frames if frame.parent is None]):
            if _is_flashback(main):
                timeline += _unfolded(main)
            else:
                timeline += latest
                latest = _unfolded(main)
    return timeline + latest


def overlaps(frames: list[Frame]) -> list[tuple[Frame, Frame]]:
    """Pairs of which the first lies during the second: "she sang while she cooked"."""
    return [(frame.parent, frame) for frame in frames if frame.parent and _is_background(frame)] + [
        (frame, frame.parent) for frame in frames if frame.parent and _interrupts(frame, frame.parent)
    ]


def _as_told(frames: list[Frame]) -> list[Frame]:
    return sorted(frames, key=lambda frame: frame.verb.index)


def _unfolded(frame: Frame) -> list[Frame]:
    earlier: list[Frame] = []
    later: list[Frame] = []
    for child in _as_told(frame.children):
        (earlier if _starts_earlier(child, frame) else later).extend(_unfolded(child))
    return [*earlier, frame, *later]


def _starts_earlier(frame: Frame, parent: Frame) -> bool:
    if frame.link in (Link.ACTION, Link.PURPOSE):
        return False
    if frame.link is Link.ADVERBIAL:
        if frame.marker in WORDS["later"] or _interrupts(frame, parent):
            return False
        if frame.marker in WORDS["earlier"] or _is_background(frame):
            return not _is_past_perfect(parent) or _is_past_perfect(frame)
    if _is_past_perfect(frame):
        return True
    if frame.link is Link.RELATIVE and frame.tense == "VBD" and frame.marker != "where":
        return frame.verb.index < parent.verb.index or not _continues_story(frame)
    return frame.link is not Link.PROPOSITION and frame.verb.index < parent.verb.index


def _continues_story(relative: Frame) -> bool:
    """What came next, as in "paid the clerk, who thanked her"; not "ate the cake that she baked"."""
    return relative.subject is not None and relative.subject.lower in ("who", "which")


def _is_background(frame: Frame) -> bool:
    return frame.link is Link.ADVERBIAL and frame.marker in WORDS["meanwhile"]


def _interrupts(frame: Frame, parent: Frame) -> bool:
    """As in "She was cooking when he called"."""
    is_progressive = parent.verb.tag == "VBG" and any(word.lemma == "be" for word in parent.auxiliaries)
    return frame.link is Link.ADVERBIAL and frame.marker == "when" and is_progressive


def _is_past_perfect(frame: Frame) -> bool:
    has_had = any(word.lower in ("had", "'d") and word.dep == "aux" for word in frame.auxiliaries)
    return has_had and frame.verb.tag != "VB"


def _is_flashback(frame: Frame) -> bool:
    before_that = any(word.lemma == "before" and word.lemmas("pobj") & {"that", "this"} for word in frame.verb.children)
    adverbs = {word.lemma for word in frame.verb.all("advmod") if word.index < frame.verb.index}
    return _is_past_perfect(frame) or before_that or not adverbs.isdisjoint(WORDS["flashbacks"])

"""Which clauses a story asserts, and which it only denies, wishes, supposes or reports."""

from eschema.logic.terms import stem, suffix
from eschema.parsing.english.frames import Frame, Link
from eschema.parsing.english.lexicon import WORDS, words_of
from eschema.parsing.english.tree import Sentence
from eschema.parsing.parse import ASSERTED, Status


def without_light_verbs(frames: list[Frame]) -> list[Frame]:
    """Let the verb after "started to", "forgot to" or "went and" take the place of the one before it."""
    kept = []
    for frame in frames:
        heirs = _heirs(frame, frames)
        if not heirs:
            kept.append(frame)
            continue
        for heir in heirs:
            _succeed(heir, frame)
        for child in frame.children:
            if child not in heirs:
                child.parent = heirs[0]
                heirs[0].children.append(child)
        if frame.parent:
            siblings = frame.parent.children
            siblings[:] = [*(each for each in siblings if each is not frame and each not in heirs), *heirs]
    return kept


def _heirs(frame: Frame, frames: list[Frame]) -> list[Frame]:
    if _is_future(frame) or (frame.verb.lemma == "use" and frame.verb.precedes("to")):
        return [child for child in frame.children if child.is_infinitive and child.verb.dep != "advcl"]
    if frame.objects:
        return []
    if frame.verb.lemma in WORDS["serial"] and not frame.prepositions:
        for other in frames:
            if _is_in_series(frame, other):
                return [other]
    actions = [child for child in frame.children if child.link is Link.ACTION] if _is_implicative(frame) else []
    return [action for action in actions if action.surface_subject is frame.surface_subject]


def _is_in_series(first: Frame, second: Frame) -> bool:
    """As in "go get it", "went and got it" and "went ahead and got it"."""
    before = second.verb.previous
    if second.conjoined_to is first:
        return first.verb.lemma == "go_ahead" or (before is not None and before.previous is first.verb)
    return second.parent is first and before is first.verb and second.verb.tag == "VB"


def _is_implicative(frame: Frame) -> bool:
    """Whether its complement takes place exactly if it does, or exactly if it does not."""
    if suffix(frame.predicate) == "a":
        is_puzzled = frame.negated and frame.predicate == "sure.a"
        return stem(frame.predicate) in WORDS["implicative_adjectives"] and not is_puzzled
    if frame.verb.lemma == "have":
        return not frame.negated
    return frame.verb.lemma == "go" or frame.verb.lemma in words_of("implicative", "counter_implicative")


def _is_future(frame: Frame) -> bool:
    following = frame.verb.next
    return frame.verb.lower in ("going", "gon") and bool(following and following.tag == "TO" and frame.auxiliaries)


def _succeed(heir: Frame, light: Frame) -> None:
    if heir.conjoined_to is not light:
        heir.negated ^= light.negated ^ (light.verb.lemma in WORDS["counter_implicative"])
    heir.link, heir.parent, heir.marker = light.link, light.parent, light.marker
    heir.auxiliaries = light.auxiliaries or [light.verb]
    heir.modal = "will" if _is_future(light) else light.modal
    if light.verb.lemma == "have" and light.tense in ("VBP", "VBZ"):
        heir.modal = "must"
    heir.prepositions += light.prepositions


def statuses_of(frames: list[Frame], sentence: Sentence) -> dict[Frame, Status]:
    is_question = any(word.text == "?" and not word.quoted for word in sentence[-2:])
    statuses: dict[Frame, Status] = {}

    def status(frame: Frame) -> Status:
        if frame not in statuses:
            imposed = frame.parent and _imposed(frame, frame.parent, status(frame.parent))
            statuses[frame] = imposed or _own(frame, is_question)
        return statuses[frame]

    return {frame: status(frame) for frame in frames}


def _imposed(frame: Frame, parent: Frame, above: Status) -> Status | None:
    """The status that a clause has from where it stands, if any."""
    if frame.verb.quoted or above is Status.SAID:
        return Status.SAID if frame.verb.quoted or not (parent.verb.quoted or frame.link is Link.MAIN) else None
    match frame.link:
        case Link.PURPOSE:
            return None if parent.verb.lemma == "use" and above is Status.HAPPENED else Status.WANTED
        case Link.ACTION:
            return _imposed_on_action(frame, parent.verb.lemma, above)
        case Link.PROPOSITION:
            return _imposed_on_proposition(frame, parent, above)
        case Link.SUBJECT_MATTER:
            return Status.POSSIBLE
        case Link.ADVERBIAL if frame.tense not in ("VBD", "VBN") and above not in (*ASSERTED, Status.DENIED):
            return Status.POSSIBLE
    return None


def _imposed_on_action(frame: Frame, governor: str, above: Status) -> Status | None:
    if above is Status.DENIED or governor in WORDS["averse"]:
        return Status.POSSIBLE
    if governor in WORDS["causative"] and not (frame.is_infinitive and governor == "have"):
        return None if above in ASSERTED else above
    is_thanked_for = frame.marker == "for" and not frame.is_infinitive and above in ASSERTED
    return None if is_thanked_for else Status.WANTED


def _imposed_on_proposition(frame: Frame, parent: Frame, above: Status) -> Status | None:
    if frame.marker in WORDS["conditional"]:
        return Status.POSSIBLE
    if parent.verb.lemma in ("hope", "wish"):
        return Status.WANTED
    is_reaction = suffix(parent.predicate) == "a" and stem(parent.predicate) not in WORDS["unsure_adjectives"]
    return None if (is_reaction or parent.verb.lemma in WORDS["factive"]) and above in ASSERTED else Status.SAID


def _own(frame: Frame, is_question: bool) -> Status:
    if frame.verb.quoted:
        return Status.SAID
    is_conditional = any(
        each.marker in WORDS["conditional"] for each in (frame, *frame.children) if each.link is Link.ADVERBIAL
    )
    if is_question or is_conditional or frame.marker == "instead_of" or _is_averted(frame):
        return Status.POSSIBLE
    if _is_command(frame):
        return Status.COMMANDED
    if frame.negated:
        return Status.DENIED
    if frame.modal or (frame.is_infinitive and frame.link is Link.ADVERBIAL):
        return Status.POSSIBLE
    return Status.HELD if _is_state(frame) else Status.HAPPENED


def _is_averted(frame: Frame) -> bool:
    return not frame.verb.lemmas("advmod").isdisjoint(WORDS["averting"])


def _is_command(frame: Frame) -> bool:
    is_bare = frame.tense in ("VB", "VBP") and not frame.verb.first("expl")
    return frame.link is Link.MAIN and frame.surface_subject is None and is_bare


def _is_state(frame: Frame) -> bool:
    if frame.verb.lemma == "have" and any(word.lemma in WORDS["occasions"] for word in frame.arguments):
        return False
    if frame.surface_subject and frame.surface_subject.lower == "it" and not frame.subject and not frame.objects:
        return frame.verb.lemma not in WORDS["weather"]
    return suffix(frame.predicate) != "v" or frame.verb.lemma in WORDS["states"]

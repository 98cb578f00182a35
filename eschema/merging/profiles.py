"""Mentions of events as arrays: their vectors, labels and traits. Nothing here knows any topic."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from eschema.logic.terms import atoms, stem, suffix
from eschema.merging.mentions import Mention, compound_noun
from eschema.merging.scorer import Features
from eschema.models.encoder import SIZE, Encoded, Encoder
from eschema.models.vectors import WordVectors, unit
from eschema.parsing.parse import Individual

if TYPE_CHECKING:
    from spacy.tokens import Token

DEPENDENCIES = ("ROOT", "conj", "advcl", "xcomp", "ccomp", "relcl", "pcomp")
VERB_TAGS = ("VBD", "VBG", "VB", "VBN")
NOUN_TAGS = ("NN", "NNS")
CONTENT_TAGS = (*NOUN_TAGS, "JJ", "IN", "RP", "RB", "VBG", "VBN")
# Vectors hardly tell getting on from getting off.
TOWARDS, AWAY = ("in", "into", "inside", "on", "onto", "to"), ("out", "out_of", "off", "from", "away")
WORD_BUCKETS = 1024
STEM_LETTERS = 5
FADING = 0.6  # how much a neighbouring event counts beside the next nearer one


@dataclass(frozen=True)
class Profile:
    """Arrays with one row for each of some mentions."""

    vectors: Features  # compared by cosine
    labels: Features  # compared for equality; 0 is no label
    traits: Features
    times: Features  # "story" and "rank"

    def __len__(self) -> int:
        return len(self.times["story"])

    def __add__(self, other: "Profile") -> "Profile":
        parts = zip(vars(self).values(), vars(other).values(), strict=True)
        return Profile(*({name: np.concatenate([ours[name], theirs[name]]) for name in ours} for ours, theirs in parts))


class Profiler:
    def __init__(self, topic: str, encoder: Encoder, vectors: WordVectors) -> None:
        self._encoder, self._vectors = encoder, vectors
        self._topic = encoder.vectors([topic])[0]
        self._centres: Features = {}

    def profile(self, mentions: Sequence[Mention]) -> Profile:
        """Vectors are centred on the first mentions profiled, since what all of them share is only the topic."""
        vectors = self._encoded(mentions) | _columns(map(self._lexical, mentions), np.float32)
        traits = _columns(map(_traits, mentions), np.float32)
        for name in ("phrase", "verb in context", "sentence"):
            traits[f"{name} near topic"] = vectors[name] @ self._topic
        self._centres = self._centres or {name: rows.mean(axis=0) for name, rows in vectors.items()}
        centred = {
            name: unit(rows - self._centres[name]) * rows.any(axis=1, keepdims=True) for name, rows in vectors.items()
        }
        times = _columns(({"story": each.telling.number, "rank": each.rank} for each in mentions), np.int32)
        return Profile(centred, _columns(map(_labels, mentions), np.int64), traits, times)

    def _encoded(self, mentions: Sequence[Mention]) -> Features:
        sentences = self._encoder.encode([mention.verb.sent.text for mention in mentions])

        def in_context(words_of: Callable[[Mention], list["Token"]]) -> np.ndarray:
            return np.array([_in_context(words_of(each), text) for each, text in zip(mentions, sentences, strict=True)])

        phrases = self._encoder.vectors([_phrase(mention) for mention in mentions])
        return {
            "phrase": phrases,
            "sentence": np.array([sentence.vector for sentence in sentences]),
            "verb in context": in_context(lambda mention: [mention.verb]),
            "clause in context": in_context(_clause_words),
            "things in context": in_context(lambda each: [w for w in _clause_words(each) if w.tag_ in NOUN_TAGS]),
            "before": _neighbours(mentions, phrases, -1),
            "after": _neighbours(mentions, phrases, +1),
        }

    def _lexical(self, mention: Mention) -> Features:
        things = {slot: _noun(each) for slot, each in mention.participants.items() if not each.is_person}
        return {
            "verb": self._vectors[_verb(mention)],
            "object": self._vectors[things.get("object", "")],
            "things": self._vectors["_".join(things.values())],
            "shared things": _bag(noun.rpartition("_")[2] for noun in things.values()),
            "shared words": _bag(word.lower_[:STEM_LETTERS] for word in _clause_words(mention)),
        }


def _verb(mention: Mention) -> str:
    return stem(str(mention.predicate))


def _noun(individual: Individual) -> str:
    return stem(compound_noun(individual)) if individual.noun else "someone" if individual.is_person else "it"


def _clause_words(mention: Mention) -> list["Token"]:
    """The verb and the content words under it, short of other clauses."""
    words = [mention.verb]
    for word in words:
        words += [child for child in word.children if child.i not in mention.telling.verb_tokens]
    return words[:1] + [word for word in words[1:] if word.tag_ in CONTENT_TAGS]


def _in_context(words: Sequence["Token"], sentence: Encoded) -> np.ndarray:
    if not words:
        return np.zeros(SIZE, np.float32)
    start = words[0].sent.start_char
    return sentence.vector_of(*((word.idx - start, word.idx + len(word) - start) for word in words))


def _phrase(mention: Mention) -> str:
    """The clause in lemmas, with pronouns resolved and without a human subject: "put milk in cart"."""
    words = [_verb(mention)]
    for slot, term in mention.clause.predication.slots.items():
        individual = mention.participants.get(slot)
        if slot == "subject":
            words[:0] = [_noun(individual)] if individual and not individual.is_person else []
        elif individual:
            words += [stem(slot), _noun(individual)] if suffix(slot) == "p" else [_noun(individual)]
        elif suffix(slot) != "p":
            words += [stem(atom) for atom in atoms(term) if suffix(atom) in ("v", "n")]
    return " ".join(words).replace("_", " ")


def _neighbours(mentions: Sequence[Mention], phrases: np.ndarray, side: int) -> np.ndarray:
    """For each mention, the phrases on one side of it in its story, the nearer ones counting more."""
    around = np.zeros_like(phrases)
    for row in range(len(mentions))[::-side][1:]:
        if mentions[row + side].telling is mentions[row].telling:
            around[row] = phrases[row + side] + FADING * around[row + side]
    return unit(around)


def _labels(mention: Mention) -> dict[str, int]:
    nouns = {slot: individual.noun for slot, individual in mention.participants.items()}
    preposition = next((slot for slot in nouns if suffix(slot) == "p"), "")
    labels = {
        "verb": _verb(mention),
        "bare verb": _verb(mention).partition("_")[0],
        "protoschema": mention.match.name if mention.match else None,
        "subject": nouns.get("subject"),
        "object": nouns.get("object"),
        "preposition": preposition,
        "place": nouns.get(preposition),
    }
    return {name: _code(label) if label else 0 for name, label in labels.items()}


def _traits(mention: Mention) -> dict[str, float]:
    verb, participants, clause = mention.verb, mention.participants, mention.clause.predication
    subject = participants.get("subject")
    _, *particles = _verb(mention).split("_")
    directions = (*particles, *(stem(preposition) for preposition, _ in clause.prepositions))
    return {
        "position": mention.position,
        "opens story": verb.sent.start == 0,
        "has object": "object" in participants,
        "has place": any(suffix(slot) == "p" for slot in participants),
        "has complement": len(clause.slots) > len(participants),
        "direction": next(((word in TOWARDS) - (word in AWAY) for word in directions if word in TOWARDS + AWAY), 0),
        "by protagonist": mention.telling.is_protagonist(subject),
        "by thing": bool(subject and not subject.is_person),
        "on person": any(each.is_person for slot, each in participants.items() if slot != "subject"),
        "purpose": mention.is_purpose,
        "matched": mention.match is not None,
        "plain verb": mention.has_plain_verb,
        "subordinate": any(child.dep_ == "mark" for child in verb.children),
        **{f"is {label}": verb.dep_ == label for label in DEPENDENCIES},
        **{f"is {tag}": verb.tag_ == tag for tag in VERB_TAGS},
    }


def _bag(words: Iterable[str]) -> np.ndarray:
    bag = np.zeros(WORD_BUCKETS, np.float32)
    bag[[_code(word) % WORD_BUCKETS for word in words]] = 1
    return unit(bag)


def _code(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace")) + 1


def _columns(rows: Iterable[dict], dtype: type) -> Features:
    table = list(rows)
    return {name: np.array([row[name] for row in table], dtype) for name in table[0]}

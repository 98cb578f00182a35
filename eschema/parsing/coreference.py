"""Deciding, from left to right, which noun phrases of a story stand for the same entity."""

from collections import defaultdict
from collections.abc import Mapping

from eschema.parsing.animacy import Names, gender_of_noun, is_person_noun
from eschema.parsing.entities import Entity, heads_phrase, modifiers_of, name_of, verb_of
from eschema.parsing.frames import Frame, Link, antecedent
from eschema.parsing.lexicon import PRONOUNS, SYNONYMS, WORDS
from eschema.parsing.mood import ASSERTED
from eschema.parsing.parse import Status
from eschema.parsing.salience import best_antecedent
from eschema.parsing.tree import Sentence, Word

SHORTEST_PART = 3  # letters, of a word within a compound
MEMORY = 40  # entities that a pronoun, or a noun among those of its head, is compared with


class Discourse:
    """The entities of one story. Give it each sentence in turn."""

    def __init__(self, names: Names) -> None:
        self.entities: list[Entity] = []
        self.referents: dict[Word, Entity] = {}
        self.groups: dict[Word, Entity] = {}  # by the first conjunct
        self._names = names
        self._recent: dict[Entity, None] = {}  # the latest last
        self._by_noun: dict[str, list[Entity]] = defaultdict(list)
        self._by_name: dict[str, Entity] = {}
        self._speakers: dict[str, Entity] = {}
        self._by_members: dict[tuple[Entity, ...], Entity] = {}
        self._last_speaker: Entity | None = None
        self._frames: list[Frame] = []
        self._actual: set[Word] = set()

    def read(self, sentence: Sentence, statuses: Mapping[Frame, Status]) -> None:
        self._frames = frames = list(statuses)
        self._actual = {word for frame in frames if statuses[frame] in ASSERTED for word in _actual_arguments(frame)}
        attributes = {frame.attribute: frame for frame in frames if frame.attribute and frame.subject}
        for word in filter(heads_phrase, sentence):
            if word in attributes:
                self._classify(attributes[word], word)
            else:
                self._mention(word, self._resolve(word))
                self._gather(word)

    def referent(self, word: Word) -> Entity | None:
        """What the phrase headed by a word stands for, its conjuncts included."""
        return self.groups.get(word) or self.referents.get(word)

    def _mention(self, word: Word, entity: Entity) -> None:
        self.referents[word] = entity
        entity.mentions.append(word)
        entity.is_actual |= word in self._actual
        entity.verbs.add(verb_of(word))
        self._bring_up(entity)

    def _bring_up(self, entity: Entity) -> None:
        self._recent.pop(entity, None)
        self._recent[entity] = None
        if len(self._recent) > MEMORY:
            del self._recent[next(iter(self._recent))]

    def _introduce(self, entity: Entity) -> Entity:
        self.entities.append(entity)
        return entity

    def _resolve(self, word: Word) -> Entity:
        noun = antecedent(word) or _renamed(word)
        if noun and (entity := self.referents.get(noun)):
            self._add_description(entity, word)
            return entity
        if word.tag.startswith("PRP") and word.lower in PRONOUNS:
            return self._pronoun(word)
        if _is_reciprocal(word) and (entity := self._subject_beside(word)):
            return entity
        if word.dep == "place" and word.lower == "there":
            return self._last_place() or self._introduce(Entity(noun="place"))
        if word.lemma == "one" and word.lemmas("det") & WORDS["definite"] and not modifiers_of(word):
            return best_antecedent(word, list(self._recent)) or self._introduce(Entity())
        if word.is_name:
            return self._name(word)
        if word.is_noun and word.lemma != "one":
            return self._noun(word)
        return self._introduce(Entity(noun=self._elided_noun(word), is_person=word.lower in ("who", "whom")))

    def _add_description(self, entity: Entity, word: Word) -> None:
        """What "Tom, a baker" or "a dog named Rex" adds."""
        if word.is_name:
            self._christen(entity, word)
        elif word.is_noun:
            if entity.noun is None:
                entity.is_person = is_person_noun(word.lemma) or (
                    entity.is_person and word.lemma not in WORDS["animals"]
                )
                entity.pronoun = gender_of_noun(word.lemma) or (entity.pronoun if entity.is_person else None)
                entity.owner = entity.owner or self._owner(word)
            entity.describe(word)
            self._by_noun[SYNONYMS.get(word.lemma, word.lemma)].append(entity)

    def _classify(self, frame: Frame, noun: Word) -> None:
        """ "Rex is a dog" says what Rex is, and brings in no second individual."""
        entity = frame.subject and self.referent(frame.subject)
        if entity and not (frame.negated or frame.modal or frame.parent or frame.verb.quoted):
            if entity.name or not (entity.noun or entity.members):
                self._add_description(entity, noun)
            self._mention(noun, entity)

    def _pronoun(self, word: Word) -> Entity:
        pronoun = PRONOUNS[word.lower]
        if pronoun in ("i", "we", "you"):
            return self._speaker(word, pronoun)
        local = self._coarguments(word)
        if word.lower.endswith(("self", "selves")):
            if entity := self._subject_beside(word):
                return entity
            local = set()
        entity = self._named_later(word) or best_antecedent(word, [each for each in self._recent if each not in local])
        if entity is None and pronoun == "they":
            entity = self._company(local)
        if entity is None:
            is_person = pronoun in ("he", "she") or (pronoun == "they" and word.dep == "nsubj")
            entity = self._introduce(Entity(is_person=is_person, is_plural=pronoun == "they"))
        if (entity.pronoun is None and pronoun != "they") or not (entity.noun or entity.name or entity.members):
            entity.pronoun = pronoun
        entity.is_person |= pronoun in ("he", "she") and not entity.is_animal
        return entity

    def _last_place(self) -> Entity | None:
        places = (
            entity
            for entity in reversed(self._recent)
            for word in entity.mentions[-4:]
            if not entity.is_person and word.head and word.head.lemma in ("to", "at")
        )
        return next(places, None)

    def _named_later(self, word: Word) -> Entity | None:
        """In "Before she ate, Sue washed", the main clause says who she is."""
        for frame in self._frames:
            subject = (
                frame.parent
                and frame.link is Link.ADVERBIAL
                and frame.verb in word.ancestors()
                and frame.parent.subject
            )
            if subject and subject.index > word.index and subject.is_name:
                entity = self._name(subject)
                if PRONOUNS[word.lower] in (entity.pronoun or entity.likely_pronoun or "he she").split():
                    return entity
        return None

    def _subject_beside(self, word: Word) -> Entity | None:
        subject = next((frame.subject for frame in self._frames if word in frame.arguments), None)
        return subject and self.referent(subject)

    def _speaker(self, word: Word, pronoun: str) -> Entity:
        if word.quoted and pronoun != "we":
            quoted = self._quoted_speaker()
            people = (each for each in reversed(self._recent) if each.is_person and each is not quoted)
            if entity := quoted if pronoun == "i" else next(people, None):
                return entity
        if pronoun not in self._speakers:
            narrator = self._speakers.get("i")
            groups = [each for each in self._recent if pronoun == "we" and narrator in each.members]
            entity = groups[-1] if groups else self._introduce(Entity(is_person=True, is_plural=pronoun == "we"))
            entity.pronoun = pronoun
            self._speakers[pronoun] = entity
        return self._speakers[pronoun]

    def _quoted_speaker(self) -> Entity | None:
        """Who is said to speak in this sentence, or else who last was."""
        for frame in self._frames:
            subject = frame.subject
            if subject and frame.verb.lemma in WORDS["speech"] and not subject.quoted and heads_phrase(subject):
                self._last_speaker = self.referent(subject) or self._resolve(subject)
        return self._last_speaker

    def _company(self, excluded: set[Entity]) -> Entity | None:
        """ "They", for the last two who were mentioned apart."""
        animate = [each for each in self._recent if (each.is_person or each.is_animal) and each not in excluded]
        others = [each for each in animate if not each.is_plural]
        if "i" in self._speakers:  # to a narrator, "they" are more often the staff
            return None
        return self._group(tuple(sorted(others[-2:], key=self.entities.index))) if len(others) > 1 else None

    def _coarguments(self, word: Word) -> set[Entity]:
        """What a word cannot stand for, since "he helped him" has two people."""
        if word.dep == "poss":
            return set()
        rivals = [other for frame in self._frames if word in frame.arguments for other in frame.arguments]
        if word.dep == "pobj" and word.head:
            if word.head.head and not word.head.head.is_verb:
                rivals.append(word.head.head)
            if word.head.lemma in ("with", "behind", "around", "beside", "near", "in_front_of", "next_to"):
                carried = [frame.subject for frame in self._frames if frame.objects and word in frame.arguments]
                rivals = [other for other in rivals if other not in carried]  # "took it with him"
        if word.dep == "conj" and word.head:
            rivals.append(word.head)
        entities = {entity for other in rivals if other is not word and (entity := self.referent(other))}
        return entities | {member for entity in entities for member in entity.members}

    def _name(self, word: Word) -> Entity:
        parts = name_of(word)
        gender = gender_of_noun(parts[0].rstrip("."))
        for key in ("_".join(parts), parts[0], parts[-1]):
            known = self._by_name.get(key)
            if known and (len(parts) == 1 or known.name in (key, "_".join(parts))):
                return known
        is_person = self._is_person_name(word, parts)
        entity = self._introduce(Entity(is_person=is_person, pronoun=gender))
        self._christen(entity, word)
        return entity

    def _is_person_name(self, word: Word, parts: list[str]) -> bool:
        if word.first("det"):
            return False
        has_title = is_person_noun(parts[0].rstrip(".")) and len(parts) > 1
        acts = word.dep == "nsubj" and parts[0] not in WORDS["other_names"]
        return has_title or acts or self._names.is_personal(parts[0])

    def _christen(self, entity: Entity, word: Word) -> None:
        parts = name_of(word)
        entity.name = entity.name or "_".join(parts)
        if entity.is_person:
            entity.likely_pronoun = self._names.gender(parts[0])
        for key in ("_".join(parts), *(parts if entity.is_person else ())):
            self._by_name.setdefault(key, entity)
        for title in word.all("compound", "nmod"):  # "her dog Rex"
            if title.text.islower() and title.is_noun:
                entity.noun = entity.noun or title.lemma
                entity.is_person = entity.is_person and not entity.is_animal

    def _owner(self, noun: Word) -> Entity | None:
        owner = noun.first("poss")
        return owner and self.referent(owner)

    def _noun(self, word: Word) -> Entity:
        owner = self._owner(word)
        entity = self._known_noun(word, owner)
        if entity is None:
            is_person = is_person_noun(word.lemma)
            is_plural = word.tag == "NNS"
            entity = self._introduce(Entity(is_person=is_person, is_plural=is_plural))
            entity.pronoun = None if is_plural else gender_of_noun(word.lemma)
        namesakes = self._by_noun[SYNONYMS.get(word.lemma, word.lemma)]
        namesakes[:] = [*(each for each in namesakes[-MEMORY:] if each is not entity), entity]
        entity.owner = entity.owner or owner
        entity.describe(word)
        return entity

    def _known_noun(self, word: Word, owner: Entity | None) -> Entity | None:
        determiners = word.lemmas("det")
        modifiers = {each.lower for each in modifiers_of(word)}
        is_definite = bool(owner or determiners & WORDS["definite"])
        is_counted = bool(
            determiners - {"some", "all", "both"} or word.first("nummod") or modifiers & WORDS["quantifying"]
        )
        if "another" in determiners:
            return None
        local = self._coarguments(word)
        candidates = [
            entity
            for entity in reversed(self._namesakes(word.lemma))
            if (entity.is_plural == (word.tag == "NNS"))
            and entity not in local
            and (owner is None or entity.owner in (None, owner))
            and not _conflict(word, modifiers, entity)
            and (is_definite or not is_counted or self._may_be_reintroduced(word, entity))
        ]
        if candidates:
            return max(candidates, key=lambda entity: len(modifiers & entity.modifiers))
        return self._redescribed(word, local) if "the" in determiners else None

    def _namesakes(self, noun: str) -> list[Entity]:
        """Those called by this noun or a synonym, or else by a word that ends in it, as a teapot is a pot."""
        return self._by_noun.get(SYNONYMS.get(noun, noun)) or [
            entity for entity in self._recent if entity.noun and _is_kind_of(entity.noun, noun)
        ]

    def _may_be_reintroduced(self, word: Word, entity: Entity) -> bool:
        """ "Wanted a kite" and "bought a kite" are about one kite, and so is "bought a kite" said twice."""
        return not entity.is_actual or word not in self._actual or verb_of(word) in entity.verbs

    def _redescribed(self, word: Word, local: set[Entity]) -> Entity | None:
        """ "The boy" for Tom, or "the animal" for a dog."""
        gender = gender_of_noun(word.lemma)
        for entity in reversed(self._recent):
            if entity in local or entity.is_plural != (word.tag == "NNS"):
                continue
            if (
                word.lemma in ("boy", "girl")
                and entity.name
                and not entity.noun
                and (entity.pronoun or entity.likely_pronoun) == gender
            ):
                return entity
            if word.lemma in ("animal", "pet", "creature") and entity.is_animal:
                return entity
        return None

    def _elided_noun(self, word: Word) -> str | None:
        """ "A red one" is another of the last thing mentioned."""
        if word.lemma not in ("one", "another", "some", "any", "more"):
            return None
        thing = best_antecedent(word, list(self._recent))
        return thing.noun if thing else None

    def _gather(self, last: Word) -> None:
        """At the last of several conjuncts, make their group."""
        first = last
        while first.dep == "conj" and first.head in self.referents and first.head:
            first = first.head
        conjuncts = [word for word in first.conjuncts() if heads_phrase(word)]
        if first is not last and conjuncts[-1] is last and not any("or" in word.lemmas("cc") for word in conjuncts):
            members = tuple(dict.fromkeys(self.referents[word] for word in conjuncts if word in self.referents))
            if len(members) > 1:
                self.groups[first] = self._group(members)

    def _group(self, members: tuple[Entity, ...]) -> Entity:
        if members not in self._by_members:
            is_person = any(each.is_person for each in members) and all(
                each.is_person or each.is_animal for each in members
            )
            self._by_members[members] = self._introduce(Entity(is_person=is_person, is_plural=True, members=members))
        self._bring_up(self._by_members[members])
        return self._by_members[members]


def _actual_arguments(frame: Frame) -> list[Word]:
    arguments = frame.arguments[:1] if frame.verb.lemma.partition("_")[0] in WORDS["seeking"] else frame.arguments
    return [word for argument in arguments for word in argument.conjuncts()]


def _is_reciprocal(word: Word) -> bool:
    return word.previous is not None and f"{word.previous.lower} {word.lower}" in ("each other", "one another")


def _renamed(word: Word) -> Word | None:
    """The noun of which this is another name: "her friend Sue", "a boy named Tom", "named the cat Spot"."""
    head = word.head
    if head and word.dep == "appos" and head.is_name != word.is_name and head.is_noun and word.is_noun:
        return head
    if head and word.is_name and head.lemma in ("name", "call") and word.dep in ("oprd", "dobj", "attr"):
        named = head.head if head.dep == "acl" else head.first("dobj", "dative", "nsubjpass")
        return named if named is not word else None
    return None


def _is_kind_of(compound: str, noun: str) -> bool:
    return compound.endswith(noun) and min(len(noun), len(compound) - len(noun)) >= SHORTEST_PART


def _conflict(word: Word, modifiers: set[str], entity: Entity) -> bool:
    """Whether "the blue cup" or "the coffee cup" cannot be what was called "the red cup" or "the tea cup"."""
    new, old = modifiers - entity.modifiers, entity.modifiers - modifiers
    if new & WORDS["contrasting"] or (
        "new" in new and entity.is_actual and not word.first("poss") and "the" not in word.lemmas("det")
    ):
        return True
    if new & WORDS["distinguishing"] and old & WORDS["distinguishing"]:
        return True
    compounds = {each.lower for noun in entity.descriptions[-2:] for each in noun.all("compound")}
    return bool(new & {each.lower for each in word.all("compound")} and old & compounds)

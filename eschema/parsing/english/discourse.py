"""The entities of a story, as far as it has been read."""

from dataclasses import dataclass, field

from eschema.parsing.english.frames import Frame
from eschema.parsing.english.lexicon import WORDS
from eschema.parsing.english.phrases import is_generic, verb_of
from eschema.parsing.english.tree import Word

MEMORY = 40  # entities that a pronoun is compared with, and namesakes that a noun is


@dataclass(eq=False)
class Entity:
    """An individual while its story is being read."""

    noun: str | None = None
    name: str | None = None
    pronoun: str | None = None  # the one that fits it, once known: "she", "it", "i"
    likely_pronoun: str | None = None  # going by its name
    is_person: bool = False
    is_protagonist: bool = False  # the first person to be a subject
    is_plural: bool = False
    is_actual: bool = False  # something happened to it, so it is no longer merely wanted or thought of
    verbs: set[str] = field(default_factory=set)  # of which it has been an argument
    owner: "Entity | None" = None
    members: tuple["Entity", ...] = ()
    modifiers: set[str] = field(default_factory=set)
    mentions: list[Word] = field(default_factory=list)
    descriptions: list[Word] = field(default_factory=list)  # the nouns that say what it is

    @property
    def is_animal(self) -> bool:
        return self.noun in WORDS["animals"]

    @property
    def is_only_a_kind(self) -> bool:
        return all(map(is_generic, self.mentions)) and all(member.is_only_a_kind for member in self.members)

    @property
    def is_animate(self) -> bool:
        return self.is_person or self.is_animal


@dataclass
class Discourse:
    entities: list[Entity] = field(default_factory=list)
    referents: dict[Word, Entity] = field(default_factory=dict)
    groups: dict[Word, Entity] = field(default_factory=dict)  # by the first conjunct
    recent: dict[Entity, None] = field(default_factory=dict)  # the latest last
    by_noun: dict[str, list[Entity]] = field(default_factory=dict)  # synonyms share a key
    by_name: dict[str, Entity] = field(default_factory=dict)
    by_pronoun: dict[str, Entity] = field(default_factory=dict)  # "i", "we" and "you", outside quotations
    by_members: dict[tuple[Entity, ...], Entity] = field(default_factory=dict)
    has_protagonist: bool = False
    speaker: Entity | None = None  # of the latest quotation
    frames: list[Frame] = field(default_factory=list)  # of the sentence being read
    actual: set[Word] = field(default_factory=set)  # its noun phrases that take part in something asserted

    def referent(self, word: Word | None) -> Entity | None:
        """What the phrase headed by a word stands for, its conjuncts included."""
        return (self.groups.get(word) or self.referents.get(word)) if word else None

    def introduce(self, entity: Entity) -> Entity:
        self.entities.append(entity)
        return entity

    def mention(self, word: Word, entity: Entity) -> None:
        self.referents[word] = entity
        entity.mentions.append(word)
        entity.is_actual |= word in self.actual
        entity.verbs.add(verb_of(word))
        if entity.is_person and word.dep == "nsubj" and not self.has_protagonist:
            entity.is_protagonist = self.has_protagonist = True
        self._bring_up(entity)

    def group(self, members: tuple[Entity, ...]) -> Entity:
        if members not in self.by_members:
            is_person = any(each.is_person for each in members) and all(each.is_animate for each in members)
            self.by_members[members] = self.introduce(Entity(is_person=is_person, is_plural=True, members=members))
        self._bring_up(self.by_members[members])
        return self.by_members[members]

    def subject_beside(self, word: Word) -> Entity | None:
        return self.referent(next((frame.subject for frame in self.frames if word in frame.arguments), None))

    def coarguments(self, word: Word) -> set[Entity]:
        """What a word cannot stand for, since "he helped him" has two people."""
        frames = [frame for frame in self.frames if word in frame.arguments]
        rivals = [other for frame in frames for other in frame.arguments]
        if word.head and word.dep == "pobj":
            if word.head.head and not word.head.head.is_verb:
                rivals.append(word.head.head)
            if word.head.lemma in WORDS["nearby_prepositions"]:
                exempt = [frame.subject for frame in frames if frame.objects]
                rivals = [other for other in rivals if other not in exempt]
        if word.head and word.dep == "conj":
            rivals.append(word.head)
        known = (self.referent(other) or self._named(other) for other in rivals if other is not word)
        entities = set(filter(None, known))
        return entities | {member for entity in entities for member in entity.members}

    def _named(self, word: Word) -> Entity | None:
        """For a word that has not been read yet."""
        return self.by_name.get(word.lower) if word.is_name else None

    def _bring_up(self, entity: Entity) -> None:
        self.recent.pop(entity, None)
        self.recent[entity] = None
        if len(self.recent) > MEMORY:
            del self.recent[next(iter(self.recent))]

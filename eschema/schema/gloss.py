"""Formulas as English sentences."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal

from eschema.logic.predication import Predication
from eschema.logic.terms import Formula, Text, is_variable, suffix
from eschema.logic.writer import printable, write_formula
from eschema.schema import english
from eschema.schema.model import Entry, Schema, is_noun
from eschema.schema.naming import constant_name, noun_words, role_names, words

Tense = Literal["present", "past", "future"]
Form = Tense | Literal["infinitive", "gerund", "bare"]
CLAUSES = ("ka", "to", "ke", "that", "tht")


def gloss(
    formula: Formula, schema: Schema | None = None, names: Mapping[str, str] | None = None, tense: Tense = "present"
) -> str:
    """A formula in English, without a capital or a full stop: "the person looks for the item".

    `names` says what to call terms, as in `{"mia.name": "Mia", "apple1.sk": "the apples"}`.
    """
    return Glosser(schema, names).sentence(formula, tense)


class Glosser:
    """Glosses many formulas with the same names."""

    def __init__(self, schema: Schema | None = None, names: Mapping[str, str] | None = None) -> None:
        self._schema = schema
        self._names = {**({schema.episode: "this"} | role_names(schema) if schema else {}), **(names or {})}

    def wording(self, entry: Entry) -> str:
        """The entry's description if the schema has one, and otherwise its gloss."""
        description = self._schema and self._schema.description(entry.id)
        return printable(description) if description else self.sentence(entry.formula)

    def sentence(self, formula: Formula, tense: Tense = "present") -> str:
        return printable(self._sentence(_tenseless(formula), tense))

    def name(self, term: Formula, tense: Form = "present") -> str:
        """A term as a noun phrase."""
        match term:
            case str():
                return self._names.get(term) or constant_name(term)
            case Text():
                return write_formula(term)
            case ("k", kind):
                return noun_words(kind) if is_noun(kind) else self.name(kind)
            case ("ka" | "to", action):
                return self._verb_phrase(Predication.of_action(action), "gerund")
            case ("that" | "tht" | "ke", formula):
                return f"that {self._sentence(formula, 'past' if tense == 'past' else 'present')}"
            case ("set-of" | "and", *members):
                return english.joined([self.name(member) for member in members])
            case ("=", other):
                return self.name(other)
            case ("plur", _):
                return noun_words(term)
        return " ".join(self.name(part) for part in term if part != "'")

    def _sentence(self, formula: Formula, form: Form) -> str:
        match formula:
            case (inner, "**" | "*", _):
                return self._sentence(inner, form)
            case ("and" | "or" as conjunction, *parts):
                return english.joined([self._sentence(part, form) for part in parts], str(conjunction))
            case (tuple(first), "and" | "or" as conjunction, second):
                return self._sentence((conjunction, first, second), form)
            case (subject, ("or", *_) as choices) if is_noun(choices):
                return self._statement(Predication(subject, choices), form)
            case ("if", condition, consequence):
                return f"if {self._sentence(condition, 'present')}, {self._sentence(consequence, form)}"
            case (str(keyword), *_) if keyword.startswith(":"):  # one of Eta's control forms
                return write_formula(formula)
            case (str(subject), *_) if is_variable(subject):
                pass
            case _ if suffix((action := Predication.of_action(formula)).predicate) == "v":  # weather has no subject
                return f"it {self._verb_phrase(action, form, 'it')}"
        predication = Predication.of(formula)
        if predication is None:
            if isinstance(formula, tuple) and len(formula) == 2 and formula[0] == "not":
                return f"it is not true that {self._sentence(formula[1], form)}"
            return self.name(formula)
        return self._statement(predication, form)

    def _statement(self, predication: Predication, form: Form) -> str:
        if predication.subject is None:
            patient, *objects = predication.objects
            predicate = ("pasv", predication.predicate)
            predication = replace(predication, subject=patient, predicate=predicate, objects=tuple(objects))
        subject = self.name(predication.subject or "it.pro")
        return f"{subject} {self._verb_phrase(predication, form, subject)}"

    def _verb_phrase(self, predication: Predication, form: Form, subject: str = "") -> str:
        verb, rest = _verb_and_rest(predication.predicate)
        if "_proto." in str(predication.predicate) and english.listed(verb, "travel_verbs"):
            destinations = (("to.p", place) for place in predication.objects)
            predication = replace(predication, objects=(), prepositions=(*predication.prepositions, *destinations))
        modal = ""
        early: list[str] = []
        late: list[str] = []
        for modifier in predication.modifiers:
            word = self.name(modifier[1] if isinstance(modifier, tuple) and len(modifier) == 2 else modifier)
            if suffix(modifier) == "md":
                modal = word
            elif suffix(modifier) == "prt":
                rest = f"{rest} {word}"
            else:
                (early if english.listed(word, "early_adverbs") else late).append(word)
        clauses = [term for term in predication.objects if _is_clause(term)]
        objects = [self._object(term, predication, verb) for term in predication.objects if not _is_clause(term)]
        is_particle = suffix(predication.predicate) == "v" and " " not in rest
        leads = (
            is_particle
            and objects
            and (rest == "back" or any(objects[0] in forms for forms in english.PRONOUNS.values()))
        )
        phrases = [
            *_conjugated(verb, form, subject, predication.negated, modal, early),
            *([objects[0], rest, *objects[1:]] if leads else [rest, *objects]),
            *late,
            *(self._prepositional(words(word), term, predication) for word, term in predication.prepositions),
            *(self._clause(clause, verb, form, bool(objects)) for clause in clauses),
        ]
        return " ".join(filter(None, phrases))

    def _object(self, term: Formula, predication: Predication, verb: str = "") -> str:
        name = self.name(term)
        if term == predication.subject and predication.predicate != "=":
            return english.PRONOUNS.get(name, english.PRONOUNS["they"])[1]
        if name == "the home" and (verb == "leave" or predication.predicate == "at.p"):
            return "home"
        if verb == "be" and is_noun(term):
            return english.with_article(name)
        return english.PRONOUNS[name][0] if name in english.PRONOUNS else name

    def _prepositional(self, preposition: str, term: Formula, predication: Predication) -> str:
        name = self._object(term, predication)
        place = name.removeprefix("the ")
        if preposition in ("to", "at", "from", "out of") and english.listed(place, "places_without_article"):
            return "home" if (preposition, place) == ("to", "home") else f"{preposition} {place}"
        if preposition in ("to", "for") and isinstance(term, tuple) and _is_clause(term) and term[0] == "ka":
            return self._clause(term, "", "present")
        return f"{preposition} {name}"

    def _clause(self, clause: Formula, verb: str, tense: Form, follows_object: bool = False) -> str:
        form: Form = "infinitive"
        if english.listed(verb, "before_gerund"):
            form = "gerund"
        elif english.listed(verb, "before_bare_verb"):
            form = "bare"
        match clause:
            case ("ka" | "to", action):
                return self._verb_phrase(Predication.of_action(action), form)
            case ("ke" | "that", formula) if verb == "wait":
                return f"until {self._sentence(formula, 'past' if tense == 'past' else 'present')}"
            case ("ke" | "that", _) if follows_object:  # "asks the clerk whether the shop is open"
                stated = self.name(clause, tense)
                return stated.replace("that", "whether", 1) if verb == "ask" else stated
            case (kind, formula) if english.listed(verb, "before_infinitive") or (
                kind == "ke" and form != "infinitive"
            ):
                return self._sentence(formula, form)
        return self.name(clause, tense)


def _verb_and_rest(predicate: Formula) -> tuple[str, str]:
    """The word that inflects, and the words after it: ("turn", "on"), ("be", "a pear"), ("be", "planted")."""
    match predicate:
        case ("pasv", active):
            verb, rest = _verb_and_rest(active)
            return "be", f"{english.participle(verb)} {rest}".strip()
        case "involved-in":
            return "be", "involved in"
        case "pertain-to":
            return "belong", "to"
        case str() if suffix(predicate) in ("v", "?", "pr"):
            verb, _, rest = words(predicate).partition(" ")
            return verb, rest
        case str() if predicate in english.BUILT_INS:
            return "be", english.BUILT_INS[predicate]
    noun = noun_words(predicate)
    return "be", english.with_article(noun) if is_noun(predicate) else noun


def _conjugated(verb: str, form: Form, subject: str, negated: bool, modal: str, adverbs: list[str]) -> list[str]:
    """The verb with its auxiliary, negation and early adverbs: "does not always go"."""
    middle = ["not", *adverbs] if negated else adverbs
    if form == "gerund":
        return [*middle, english.gerund(verb)]
    if form in ("infinitive", "bare"):
        return [*middle, "to" if form == "infinitive" else "", "be able to" if modal == "can" else "", verb]
    if modal == "can" and negated and form != "past":
        return ["cannot", *adverbs, verb]
    if modal and form == "past":
        return [modal if negated and modal == "must" else english.PAST_MODALS.get(modal, modal), *middle, verb]
    if modal or form == "future":
        return [modal or "will", *middle, verb]
    if verb == "be":
        return [_finite(verb, form, subject), *middle]
    return [_finite("do", form, subject), *middle, verb] if negated else [*adverbs, _finite(verb, form, subject)]


def _finite(verb: str, tense: Form, subject: str) -> str:
    is_name = subject[:1].isupper() and " " not in subject
    plural = subject in ("we", "you", "they") or " and " in subject or (english.is_plural(subject) and not is_name)
    if tense == "past":
        return "were" if verb == "be" and plural else english.past(verb)
    if verb == "be" and (plural or subject == "I"):
        return "are" if plural else "am"
    return verb if plural or subject == "I" else english.third_person(verb)


def _is_clause(term: Formula) -> bool:
    return isinstance(term, tuple) and len(term) == 2 and term[0] in CLAUSES


def _tenseless(formula: Formula) -> Formula:
    """A formula without the tense operators that Eta keeps."""
    match formula:
        case ("pres" | "past", verb):
            return _tenseless(verb)
        case tuple():
            return tuple(map(_tenseless, formula))
    return formula

"""English word forms, from the rules of spelling and the lists in corpora/words/english.toml."""

import re

from eschema.shipped import word_lists

_LISTS = word_lists("english")
_VERBS = {forms[0]: forms for forms in (verb.split("/") for verb in _LISTS["irregular_verbs"].split())}
_PLURALS = dict(noun.split("/") for noun in _LISTS["irregular_nouns"].split())
_CLASSES = {name: frozenset(words.split()) for name, words in _LISTS.items() if isinstance(words, str)}

PAST_MODALS: dict[str, str] = _LISTS["past_modals"]
PRONOUNS: dict[str, list[str]] = _LISTS["pronouns"]
BUILT_INS: dict[str, str] = _LISTS["built_ins"]


def listed(word: str, word_class: str) -> bool:
    """Whether a word is in one of the lists of english.toml."""
    return word in _CLASSES[word_class]


def third_person(verb: str) -> str:
    return {"be": "is", "have": "has", "do": "does", "go": "goes"}.get(verb) or _with_s(verb)


def past(verb: str) -> str:
    if verb in _VERBS:
        return _VERBS[verb][1]
    return re.sub(r"(?<=[^aeiou])y$", "i", _doubled(verb)).removesuffix("e") + "ed"


def participle(verb: str) -> str:
    return _VERBS[verb][-1] if verb in _VERBS else past(verb)


def gerund(verb: str) -> str:
    if verb.endswith("ie"):
        return f"{verb[:-2]}ying"
    return re.sub(r"(?<=.[^eoy])e$", "", _doubled(verb)) + "ing"


def plural(noun: str) -> str:
    """The plural of a noun of one word or several, unless it is one already."""
    before, space, last = noun.rpartition(" ")
    return noun if is_plural(noun) else before + space + (_PLURALS.get(last) or _with_s(last))


def is_plural(noun: str) -> bool:
    last = noun.rpartition(" ")[2]
    if listed(last, "plural_without_s") or (last in _PLURALS.values() and last not in _PLURALS):
        return True
    return bool(re.search(r"[^siu]s$", last)) and not listed(last, "singular_in_s")


def with_article(noun: str) -> str:
    """For example "an apple", "apples", "bread" and "a loaf of bread"."""
    head = noun.partition(" of ")[0]
    if is_plural(head) or listed(head.rpartition(" ")[2], "mass_nouns"):
        return noun
    return f"an {noun}" if re.match(r"(?!uni|us[eu]|eu|one)[aeiou]|hour|honest", noun) else f"a {noun}"


def ordinal(number: int) -> str:
    """What tells the second person of a schema, or the third, from the first."""
    words = ("other", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
    if number - 2 < len(words):
        return words[number - 2]
    return f"{number}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def joined(phrases: list[str], conjunction: str = "and") -> str:
    return f"{', '.join(phrases[:-1])} {conjunction} {phrases[-1]}" if len(phrases) > 1 else "".join(phrases)


def capitalized(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def _with_s(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return f"{word}es" if word.endswith(("s", "x", "z", "ch", "sh")) else f"{word}s"


def _doubled(verb: str) -> str:
    is_short = re.fullmatch(r"(s?qu|[^aeiou]*)[aeiou][^aeiouwxy]", verb)
    return verb + verb[-1] if is_short or listed(verb, "doubling") else verb

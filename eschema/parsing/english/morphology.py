"""Lemmas, from the pipeline's tables of English words."""

import re
from typing import TYPE_CHECKING

from eschema.errors import ModelError
from eschema.parsing.english.lexicon import IRREGULAR, WORDS
from eschema.parsing.english.tree import Word

if TYPE_CHECKING:
    from spacy.language import Language

# Such a stem doubles its last letter, so "scared" cannot come from "scar".
DOUBLING_STEM = re.compile(r"[^aeiou]*[aeiou][^aeiouwxy]")


class Morphology:
    """spaCy's lemmatizer trusts the tag and takes the first rule that fits; this one checks spelling too."""

    def __init__(self, nlp: "Language") -> None:
        lookups = getattr(dict(nlp.components).get("lemmatizer"), "lookups", None)
        if lookups is None or "lemma_index" not in lookups:
            raise ModelError("the spaCy pipeline has no rule-based English lemmatizer; use one like en_core_web_md")
        self._known = {kind: frozenset(lookups.get_table("lemma_index")[kind]) for kind in ("verb", "noun", "adj")}
        self._exceptions = lookups.get_table("lemma_exc")
        self._rules = lookups.get_table("lemma_rules")

    def lemma(self, word: Word) -> str:
        if word.lower in IRREGULAR and word.tag != "POS":
            return IRREGULAR[word.lower]
        if word.is_verb:
            is_base = word.tag == "VB" or (word.lower == "lay" and word.first("dobj"))
            return word.lower if is_base and self.knows(word.lower, "verb") else self.verb(word.lower) or word.lower
        if word.tag == "NNS" and word.lower not in WORDS["plural_only"]:
            return self._uninflected(word.lower, "noun") or re.sub(r"(?<=\w[^su])s$", "", word.lower)
        return word.lower

    def knows(self, lemma: str, kind: str) -> bool:
        return lemma in self._known[kind]

    def verb(self, form: str) -> str | None:
        """The verb of which this can be a form."""
        prefix, hyphen, last = form.rpartition("-")
        if hyphen:
            verb = self.verb(last)
            return verb and (prefix + verb if self.knows(prefix + verb, "verb") else f"{prefix}-{verb}")
        if self.knows(form, "verb") and form not in self._exceptions["verb"]:
            return form
        undoubled = re.sub(r"(\w)\1(ed|ing)$", r"\1", form)
        return self._uninflected(form, "verb") or (undoubled if self.knows(undoubled, "verb") else None)

    def _uninflected(self, form: str, kind: str) -> str | None:
        if form in self._exceptions[kind]:
            return str(self._exceptions[kind][form][0])
        stems = [form.removesuffix(old) + new for old, new in self._rules[kind] if form.endswith(old)]
        stems = [stem for stem in stems if self.knows(stem, kind)]
        if kind == "verb" and len(stems) > 1 and not form.endswith("s"):
            with_e, bare = stems[0], stems[-1]
            return with_e if DOUBLING_STEM.fullmatch(bare) or bare.endswith("th") else bare
        return stems[0] if stems else None

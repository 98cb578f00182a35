"""The passages of the user's documents that lie nearest to an event."""

import logging
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from spacy.lang.en import English
from spacy.pipeline import Sentencizer

from eschema.errors import InputError, Place
from eschema.files import StrPath, read_text
from eschema.models.encoder import load_encoder
from eschema.schema.load import files_in
from eschema.shipped import prompts

log = logging.getLogger(__name__)
EXTENSIONS = (".txt", ".md")
FEWEST_SENTENCES = 4  # of a document
PASSAGE_SENTENCES = 5  # the last is also the first of the next passage
NEAREST = 3
LONGEST_PASSAGE = 1_000  # characters, so that three fit in a small model's prompt
MOST_PASSAGES = 20_000
LARGEST_FILE = 8 * 2**20


class Passages:
    def __init__(self, passages: Sequence[str] = ()) -> None:
        self.passages = list(dict.fromkeys(passages))

    @classmethod
    def read(cls, path: StrPath) -> "Passages":
        """From one file, or from the text files under a folder. One that cannot be read is reported and skipped."""
        path, passages, short = Path(path), [], 0
        for file in files_in(path, EXTENSIONS) if path.is_dir() else [path]:
            try:
                found = passages_of(read_text(file, LARGEST_FILE))
            except InputError as error:
                if file == path:
                    raise
                log.warning("skipped %s: %s", error.place, error.cause)
                continue
            passages += found
            short += not found
            if len(passages) > MOST_PASSAGES:
                raise InputError(
                    f"over the limit of {MOST_PASSAGES:,} passages; give fewer documents", Place(str(path))
                )
        if not passages:
            cause = f"found no {' or '.join(EXTENSIONS)} document of {FEWEST_SENTENCES} sentences or more"
            raise InputError(cause, Place(str(path)))
        if short:
            log.warning("Documents of under %d sentences: %d skipped", FEWEST_SENTENCES, short)
        return cls(passages)

    def nearest(self, query: str) -> list[str]:
        cosines = self._vectors @ load_encoder().vectors([query])[0]
        return [self.passages[row] for row in np.argsort(-cosines, kind="stable")[:NEAREST]]

    def preface(self, query: str) -> str:
        """What comes before a prompt about the query; nothing when there are no documents."""
        if not self.passages:
            return ""
        prompt = prompts("induction")
        quoted = (prompt["passage"].format(passage=passage) for passage in self.nearest(query))
        return prompt["sources"].format(passages="\n".join(quoted))

    @cached_property
    def _vectors(self) -> np.ndarray:
        return load_encoder().vectors(self.passages)


def passages_of(document: str) -> list[str]:
    doc = Sentencizer()(_english().tokenizer(" ".join(document.split())))
    sentences = [sentence.text for sentence in doc.sents]
    starts = range(0, len(sentences) - 1, PASSAGE_SENTENCES - 1) if len(sentences) >= FEWEST_SENTENCES else ()
    return [" ".join(sentences[start : start + PASSAGE_SENTENCES])[:LONGEST_PASSAGE] for start in starts]


@cache
def _english() -> English:
    return English()

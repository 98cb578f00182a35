"""A library on disk: `NAME.el` and `NAME.json` for each topic, `index.json` and `index.html`."""

import json
import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from eschema.errors import InputError
from eschema.files import StrPath
from eschema.library.hierarchy import Hierarchy
from eschema.library.names import file_stem
from eschema.library.sealing import BLANK_SEAL, is_edited, write_sealed
from eschema.render import html
from eschema.schema import el, json_format
from eschema.schema.load import files_in, load_schemas
from eschema.schema.model import Schema
from eschema.schema.sections import FORMAT_VERSION
from eschema.stories.topics import Topic

log = logging.getLogger(__name__)


class LibraryFolder:
    """A topic is finished when its `.el` file exists. That file is written last, and in one step."""

    def __init__(self, folder: StrPath) -> None:
        self.folder = Path(folder)

    @contextmanager
    def locked(self) -> Iterator["LibraryFolder"]:
        """Have the folder to oneself. The system drops the lock of a process that dies."""
        self.folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.folder / ".lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            log.warning("Another run is at work in %s; waiting for it to end", self.folder)
            lock.acquire()
        try:
            for draft in self.folder.glob(f".{'[0-9a-f]' * 32}.draft"):  # left by a run that was killed
                draft.unlink()
            yield self
        finally:
            lock.release()

    def path(self, topic: str) -> Path:
        return self.folder / f"{file_stem(topic)}.el"

    def add(self, topic: str, schema: Schema) -> None:
        _write(self.path(topic), schema)

    def publish(self, topics: Sequence[Topic], failures: Mapping[str, str], protoschemas: Mapping[str, Schema]) -> None:
        """Link the folder's schemas to each other, the user's own too, and write the index and the page."""
        found = list(self._schemas())
        hierarchy = Hierarchy(schema for _, schema in found)
        sources = {self.path(topic.text): topic.stories for topic in topics}
        schemas, entries = [], []
        for path, schema in found:
            edited = is_edited(path)
            linked = hierarchy.linked(schema)
            if linked != schema and not edited:
                _write(path, linked)
            schemas.append(linked)
            place = {"file": path.relative_to(self.folder).as_posix(), "edited": edited}
            entries.append(_index_entry(linked) | place | {"source_stories": sources.get(path, ())})
        failed = [{"topic": topic, "reason": reason} for topic, reason in sorted(failures.items())]
        index = {"version": FORMAT_VERSION, "schemas": entries, "failed": failed, "checksum": BLANK_SEAL}
        write_sealed(self.folder / "index.json", json.dumps(index, indent=1) + "\n")
        page = html.dumps(schemas, tuple(protoschemas.values()), "Schema library")
        write_sealed(self.folder / "index.html", f"{page}<!-- {BLANK_SEAL} -->\n")

    def _schemas(self) -> Iterator[tuple[Path, Schema]]:
        for path in files_in(self.folder):
            try:
                yield from ((path, schema) for schema in load_schemas(path))
            except InputError as error:
                log.warning("%s: %s. It is left out of the index; mend or delete it", error.place, error.cause)


def _write(path: Path, schema: Schema) -> None:
    record = json_format.to_dict(schema) | {"checksum": BLANK_SEAL}
    write_sealed(path.with_suffix(".json"), json.dumps(record, ensure_ascii=False, indent=1) + "\n")
    write_sealed(path, f"{el.dumps(schema)}; Once edited, this file is never rewritten: {BLANK_SEAL}\n")


def _index_entry(schema: Schema) -> dict[str, Any]:
    return {
        "topic": schema.topic,
        "name": schema.name,
        "narrows": schema.invoked(schema.episode),
        "steps": {step.id: schema.invoked(step.id) for step in schema.steps},
    }

"""Topics spread over a Dask cluster. Workers get the user's files and return schemas, so no disk is shared."""

import logging
import math
import tempfile
import threading
import uuid
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from eschema.errors import EschemaError, InputError, Place, UsageError
from eschema.library.recipe import Outcome, Recipe
from eschema.schema.load import files_in

try:
    from distributed import Client, Future, KilledWorker, WorkerPlugin, as_completed, get_worker
except ImportError:
    raise UsageError("--scheduler needs Dask: pip install 'dask[distributed]'") from None

log = logging.getLogger(__name__)

Work = Callable[[Sequence[str]], Iterator[Outcome]]
TOPICS_A_TASK = 4  # enough to keep a batch full, and few to lose with a worker
CONNECT_SECONDS = 15
LARGEST_FILE = 2**30


def learn_on_cluster(
    address: str, make_work: Callable[[Recipe], Work], recipe: Recipe, topics: Sequence[str]
) -> Iterator[Outcome]:
    """What `make_work(recipe)(topics)` yields, computed by workers. Dask gives a dead worker's task to another."""
    plugin, name = RecipePlugin(make_work, recipe), f"eschema-{uuid.uuid4().hex}"
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise EschemaError(f"cannot reach a Dask scheduler at {address} ({error})") from None
    with client:
        try:
            client.register_plugin(plugin, name=name)
            yield from _run_tasks(client, name, deque(topics))
        except ImportError as error:
            raise EschemaError(f"{error}; install this version of eschema on the scheduler and its workers") from None
        except CancelledError:
            raise EschemaError(f"lost the cluster at {address}; run again to continue") from None
        finally:
            with suppress(Exception):  # the cluster may be gone
                client.unregister_worker_plugin(name)


def _run_tasks(client: Client, plugin: str, waiting: deque[str]) -> Iterator[Outcome]:
    """One task for each worker at a time, since a model uses all of its machine's cores."""
    running = as_completed(loop=client.loop)
    batches: dict[Future, list[str]] = {}
    while waiting or batches:
        workers = len(client.nthreads())
        if not workers:
            log.warning("The cluster has no workers; waiting for one")
        while waiting and len(batches) < max(workers, 1):
            size = min(TOPICS_A_TASK, math.ceil(len(waiting) / max(workers - len(batches), 1)))
            batch = [waiting.popleft() for _ in range(size)]
            task = client.submit(_learn_batch, plugin, batch, pure=False)
            batches[task] = batch
            running.add(task)
        task = next(running)
        batch = batches.pop(task)
        try:
            yield from task.result()
        except KilledWorker:
            yield from (Outcome(topic, failure="its task killed one worker after another") for topic in batch)


def _learn_batch(plugin: str, topics: list[str]) -> list[Outcome]:
    return cast(RecipePlugin, get_worker().plugins[plugin]).learn(topics)


class RecipePlugin(WorkerPlugin):
    """Lives on every worker, those that join later too, and keeps the models loaded from one task to the next."""

    def __init__(self, make_work: Callable[[Recipe], Work], recipe: Recipe) -> None:
        self._make_work, self._recipe = make_work, recipe
        named = {option: recipe.learner.get(option) for option in ("protoschemas", "vectors")}
        named["blocked_words"] = recipe.sampling.blocked_words
        self._paths = {option: Path(path).resolve() for option, path in named.items() if path}
        self._files = {option: _contents(path) for option, path in self._paths.items()}

    def setup(self, worker: Any) -> None:
        self._folder = tempfile.TemporaryDirectory(dir=worker.local_directory)
        self._lock = threading.Lock()
        self._work: Work | None = None

    def teardown(self, worker: Any) -> None:
        self._folder.cleanup()

    def learn(self, topics: list[str]) -> list[Outcome]:
        with self._lock:
            self._work = self._work or self._make_work(self._local_recipe())
            return list(self._work(topics))

    def _local_recipe(self) -> Recipe:
        """The recipe, with its paths leading to this worker's copies."""
        copies = {option: Path(self._folder.name, option, path.name) for option, path in self._paths.items()}
        for option, files in self._files.items():
            for relative, content in files.items():
                target = copies[option] / relative
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(content)
        sampling = replace(self._recipe.sampling, blocked_words=copies.pop("blocked_words", None))
        return replace(self._recipe, sampling=sampling, learner={**self._recipe.learner, **copies})


def _contents(path: Path) -> dict[str, bytes]:
    """A file, or a folder's schema files, by their paths from it."""
    if path.is_dir():  # the hidden file makes the folder even when it holds no schema
        return {".keep": b""} | {file.relative_to(path).as_posix(): file.read_bytes() for file in files_in(path)}
    if path.stat().st_size > LARGEST_FILE:
        raise InputError("the file is over the limit of 1 GB for what is sent to workers", Place(str(path)))
    return {".": path.read_bytes()}

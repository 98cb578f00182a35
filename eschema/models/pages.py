"""The keys and values of each running sequence's own tokens, in pages, so that memory follows what was written."""

from collections.abc import Sequence

import numpy as np

from eschema.models.shape import PAGE, Shape


class Pages:
    """The pages in use are always the first ones, so the graph reads them in place. Page 0 is empty, for padding."""

    def __init__(self, shape: Shape, capacity: int = 0) -> None:
        # The system gives memory only to the pages that get written.
        self._store = np.zeros((shape.layers, 2, capacity + 1, shape.key_heads, PAGE, shape.head_size), np.float32)
        self._owners: list[object] = [None]
        self._tables: dict[object, list[int]] = {}
        self._lengths: dict[object, int] = {}

    def length(self, sequence: object) -> int:
        return self._lengths.get(sequence, 0)

    def append(self, sequence: object, states: np.ndarray) -> None:
        """Store tokens' keys and values, given as layers, 2, heads, tokens, head size."""
        table = self._tables.setdefault(sequence, [])
        for token in range(states.shape[3]):
            slot = self.length(sequence) % PAGE
            if slot == 0:
                table.append(len(self._owners))
                self._owners.append(sequence)
            self._store[:, :, table[-1], :, slot] = states[:, :, :, token]
            self._lengths[sequence] = self.length(sequence) + 1

    def release(self, sequence: object) -> None:
        """Free a sequence's pages, and move the last ones in use into the gaps."""
        self._lengths.pop(sequence, None)
        for gap in sorted(self._tables.pop(sequence, []), reverse=True):
            owner, last = self._owners.pop(), len(self._owners)
            if gap != last:
                for layer in self._store.reshape(-1, *self._store.shape[2:]):
                    layer[gap] = layer[last]
                self._owners[gap] = owner
                self._tables[owner][self._tables[owner].index(last)] = gap

    def inputs(self, batch: Sequence[object]) -> dict[str, np.ndarray]:
        """The graph's inputs that describe these sequences' pages."""
        tables = [self._tables.get(sequence, []) for sequence in batch]
        table = np.zeros((len(batch), max(map(len, tables)) + 1), np.int64)
        places = np.zeros((len(self._owners), 2), np.int64)
        for row, pages in enumerate(tables):
            table[row, : len(pages)] = pages
            places[pages, 0], places[pages, 1] = row, range(len(pages))
        written = np.arange(table.shape[1] * PAGE) < np.array([self.length(sequence) for sequence in batch])[:, None]
        inputs = {"table": table, "places": places, "owners": places[:, 0].copy(), "own_mask": mask(written[:, None])}
        for layer, (keys, values) in enumerate(self._store[:, :, : len(self._owners)]):
            inputs[f"page_keys{layer}"], inputs[f"page_values{layer}"] = keys, values
        return inputs


def mask(visible: np.ndarray) -> np.ndarray:
    """What to add to attention scores so that only the visible ones count."""
    return np.where(visible, np.float32(0), np.float32(-np.inf))

import functools

import pytest

from eschema.learning import Learner

NAMES = ["Mia", "Tom", "Ana", "Ben", "Lucy", "Omar", "Kate", "Paul", "Nina", "Eric", "Sara", "Leo"]


@pytest.fixture(scope="session")
def learner():
    return functools.cache(Learner)


@pytest.fixture(scope="session")
def told():
    """Twelve stories from templates taken in turn. `{N}` is a name, and other fields take their values in turn."""

    def stories(*templates, **fields):
        return [
            templates[rank % len(templates)].format(
                N=name, **{field: values[rank % len(values)] for field, values in fields.items()}
            )
            for rank, name in enumerate(NAMES)
        ]

    return stories

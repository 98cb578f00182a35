from pathlib import Path

import pytest

from eschema.inference.library import Library
from eschema.learning import learn
from eschema.schema import el

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def store_file():
    return HERE / "store.el"


@pytest.fixture(scope="session")
def written(store_file):
    return Library(store_file)


@pytest.fixture(scope="session")
def learned():
    """From model-written stories, and through EL, which holds no evidence."""
    schema = learn("going to a store", stories=(HERE / "store-stories.txt").read_text().splitlines())
    return Library(el.loads(el.dumps(schema)))


@pytest.fixture(params=["written", "learned"])
def store(request):
    return request.getfixturevalue(request.param)

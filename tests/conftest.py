import logging

import pytest


@pytest.fixture(autouse=True)
def notes_reach_caplog():
    """The command line takes over the package's logger; give it back after each test."""
    yield
    notes = logging.getLogger("eschema")
    notes.handlers, notes.propagate = [], True
    notes.setLevel(logging.NOTSET)

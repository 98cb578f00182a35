import pytest


@pytest.fixture(autouse=True)
def answers_kept_apart(tmp_path, monkeypatch):
    """Each test has its own cache of answers, and the models stay where they are."""
    monkeypatch.setattr("eschema.stories.cache.cache_folder", lambda: tmp_path / "cache")

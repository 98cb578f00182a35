import pytest
from click.testing import CliRunner

from eschema.cli import main
from eschema.parsing.analysis import Analyzer


@pytest.fixture(scope="session")
def analyzer():
    return Analyzer()


@pytest.fixture
def eschema(tmp_path, monkeypatch):
    """Runs the command line in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(main, arguments, catch_exceptions=False)

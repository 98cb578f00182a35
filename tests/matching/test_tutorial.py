"""The tutorial in docs/protoschemas.md, block by block."""

import doctest
import json
import re
import shlex
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "protoschemas.md"


def test_the_tutorial_prints_what_it_shows_and_improves_the_schema(eschema):
    blocks = re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```", PAGE.read_text(encoding="utf-8"), re.M | re.S)
    for language, file, body in blocks:
        if file:
            Path(file).write_text(body, encoding="utf-8")
        for session in re.split(r"^\$ ", body, flags=re.M)[1:] if language == "console" else ():
            command, _, shown = session.partition("\n")
            result = eschema(*shlex.split(command)[1:])
            assert result.exit_code == 0, result.output
            assert doctest.OutputChecker().check_output(shown, result.stdout, doctest.ELLIPSIS), result.stdout

    learn = ("learn", "--stories", "balloons.txt", "--topic", "blowing up a balloon", "--format", "json")
    before, after = (json.loads(eschema(*learn, *more).stdout) for more in ((), ("--protoschemas", "mine")))
    assert [step["certainty"] for step in after["steps"] if step["protoschema"] == "inflate.v"] == [1]
    assert "round.a" in str(after["postconds"])
    assert "round.a" not in str(before["postconds"])

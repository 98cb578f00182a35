"""`eschema infer`"""

from pathlib import Path
from typing import Any

import click

from eschema.cli.output import emit, json_lines, output_options
from eschema.cli.parser_options import parser_options, stories_given
from eschema.inference.results import MIN_SCORE, TOP


@click.command()
@click.argument("library")
@click.argument("file", required=False)
@click.option("--text", help="Reason about this story, in place of a FILE.")
@click.option("--top", type=click.IntRange(min=1), default=TOP, help="The most schemas to report for a story.")
@click.option("--min-score", type=click.FloatRange(0, 1), default=MIN_SCORE, help="The least score of a match.")
@parser_options
@output_options(("text", "json"))
def infer(
    library: str,
    file: str | None,
    text: str | None,
    top: int,
    min_score: float,
    format: str,
    output: Path | None,
    **options: Any,
) -> None:
    """Find the schemas that the stories in FILE instantiate, and say what they leave unsaid.

    LIBRARY is a file or folder of schemas in EL or JSON, or `starter` for the everyday ones that come with eschema.
    """
    stories = stories_given(file, text)

    from eschema.inference.library import Library
    from eschema.inference.report import as_record, as_text

    inferences = Library(library, **options).infer_all(stories, top, min_score)
    emit(json_lines(map(as_record, inferences)) if format == "json" else "\n".join(map(as_text, inferences)), output)

"""`eschema parse`"""

from pathlib import Path
from typing import Any

import click

from eschema.cli.output import emit, json_lines, output_options
from eschema.cli.parser_options import parser_options, stories_given


@click.command()
@click.argument("file", required=False)
@click.option("--text", help="Parse this story, in place of a FILE.")
@click.option("--schemas", is_flag=True, help="Print each story as a schema of its own.")
@click.option("--explain", is_flag=True, help="Say why each protoschema matched, or which constraint stopped it.")
@parser_options
@output_options(("el", "json", "text"))
def parse(
    file: str | None, text: str | None, schemas: bool, explain: bool, format: str, output: Path | None, **options: Any
) -> None:
    """Turn the stories in FILE into Episodic Logic, and match their events to protoschemas."""
    if schemas and explain:
        raise click.UsageError("--explain does not go with --schemas; give one of them")
    stories = stories_given(file, text)

    from eschema.parsing.analysis import Analyzer
    from eschema.parsing.report import report
    from eschema.parsing.story_schema import story_schema
    from eschema.render.formats import dumps
    from eschema.schema.json_format import to_dict

    analyzer = Analyzer(**options)
    analyses = analyzer.analyze_all(stories)
    if not schemas:
        reports = (report(analysis, format, analyzer.matcher if explain else None) for analysis in analyses)
        emit(("" if format == "json" else "\n").join(reports), output)
        return
    own = [story_schema(analysis, analyzer.types) for analysis in analyses]
    if format == "json":
        emit(json_lines({"id": schema.stories[0].id, **to_dict(schema)} for schema in own), output)
    else:
        emit(dumps(own, format), output)

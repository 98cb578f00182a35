"""`eschema check`"""

from pathlib import Path

import click

from eschema.cli.parser_options import protoschemas_option
from eschema.shipped import find_path


@click.command()
@click.argument("paths", nargs=-1, required=True)
@protoschemas_option
def check(paths: tuple[str, ...], protoschemas: Path | None) -> None:
    """List every problem in schema files, and run their examples.

    In a folder, the .el files are checked. The exit status is 1 if there is any problem.
    """
    from eschema import checking

    findings = checking.check(map(find_path, paths), protoschemas)
    for finding in findings:
        click.echo(str(finding))
    if findings:
        raise SystemExit(1)

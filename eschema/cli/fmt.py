"""`eschema fmt`"""

import logging
from pathlib import Path

import click

from eschema.errors import InputError

log = logging.getLogger(__name__)


@click.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--check", is_flag=True, help="Change nothing; list the files that would change, and exit 1 if any.")
def fmt(paths: tuple[Path, ...], check: bool) -> None:
    """Lay out schema files in place, keeping their comments.

    In a folder, the .el files are formatted.
    """
    from eschema.schema.formatting import format_file
    from eschema.schema.load import schema_files

    failed = False
    for path in schema_files(paths):
        try:
            if format_file(path, write=not check):
                click.echo(f"{path}: {'would be reformatted' if check else 'reformatted'}")
                failed |= check
        except InputError as error:
            log.error("%s", error)
            failed = True
    if failed:
        raise SystemExit(1)

"""The `eschema` command: it finds a subcommand, and turns errors into messages."""

import gc
import io
import logging
import os
import sys
from importlib import import_module

import click

from eschema.errors import EschemaError, UsageError

# Each is the function of that name in the module of that name, which imports heavy libraries only when it runs.
COMMANDS = (
    "learn",
    "stories",
    "parse",
    "show",
    "check",
    "fmt",
    "proto",
    "infer",
    "filter",
    "topics",
    "mine",
    "induce",
    "verify",
    "compare",
    "setup",
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"eschema.cli.{cmd_name}"), cmd_name) if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except UsageError as error:
            raise click.UsageError(str(error)) from error
        except EschemaError as error:
            raise click.ClickException(str(error)) from error
        except MemoryError as error:
            raise click.ClickException("out of memory; free some, or give less input at a time") from error
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            raise click.ClickException(
                f"{error.filename}: {error.strerror}" if error.filename else str(error)
            ) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(package_name="eschema")
@click.option("-q", "--quiet", is_flag=True, help="Print warnings only, without notes or progress.")
def main(quiet: bool) -> None:
    """Learn event schemas in Episodic Logic, and reason with them."""
    gc.set_threshold(200_000)  # loading models makes a million objects and no garbage
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "16")  # or numpy's idle threads spin on the encoder's cores
    if sys.stdout is None:
        raise click.ClickException("standard output is closed")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # as in files, whatever the locale
    notes = logging.getLogger("eschema")
    notes.handlers = [logging.StreamHandler(sys.stderr)]
    notes.setLevel(logging.WARNING if quiet else logging.INFO)
    notes.propagate = False

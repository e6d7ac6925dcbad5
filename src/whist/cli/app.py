"""Gathers the commands, and turns every refusal into one line on standard error."""

import os
import sys
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated, NoReturn

import typer

from whist import WhistError
from whist.cli import commands


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"whist {version('whist-club')}")
        raise typer.Exit


def _play(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Classic partnership whist. With no command, opens a card table in your browser."""
    if context.invoked_subcommand is None:
        import_module(f"{commands.__name__}.serve").serve()


def build() -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback(invoke_without_command=True)(_play)
    for module in iter_modules(commands.__path__):
        command = getattr(import_module(f"{commands.__name__}.{module.name}"), module.name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=module.name)
        else:
            app.command(module.name)(command)
    return app


def _fail(message: str, status: int = 1) -> NoReturn:
    print("whist:", " ".join(message.split()), file=sys.stderr)
    sys.exit(status)


def main() -> None:
    # Hard's matrices are small, and threads for them only slow it down.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        sys.exit(build()(prog_name="whist", standalone_mode=False))
    except WhistError as error:
        _fail(str(error))
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(130)
    except BrokenPipeError:
        # The reader has left, as `head` does; Python would complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except typer.TyperException as error:
        _fail(error.format_message(), 2)

"""The `pastel-widgets` command. Each part imports what it needs, so that it starts quickly."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer
from typer import Option

from .lessons import lessons
from .options import Options

if TYPE_CHECKING:
    from ..games.pixlinks import Puzzle

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def main(context: typer.Context) -> None:
    """Three touch games for children. With no command, it opens the arcade."""
    # A Windows pipe or an old terminal may have no way to write a puzzle's letters.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    if context.invoked_subcommand is None:
        serve()


@app.command()
def serve(
    port: Annotated[
        int, Option(min=1, max=65535, help="Browsers keep separate saves for each port.")
    ] = Options.port,
    browser: Annotated[bool, Option(help="Open the arcade in this computer's browser.")] = True,
    class_: Annotated[
        bool, Option("--class", help="Let the local network join, with a code.")
    ] = False,
    address: Annotated[
        str | None, Option(help="With --class: listen on this one address of this computer.")
    ] = None,
    new_code: Annotated[
        bool, Option("--new-code", help="With --class: replace the code, so old links stop.")
    ] = False,
    players: Annotated[int, Option(min=1, help="The most who can play at once.")] = Options.players,
    certificate: Annotated[Path | None, Option(help="Serve HTTPS with this PEM file.")] = None,
    key: Annotated[Path | None, Option(help="The certificate's key, if it is apart.")] = None,
    puzzle: Annotated[Path | None, Option(help="A puzzle file for PixLinks to open with.")] = None,
    camera: Annotated[bool, Option(help="Offer the games' camera features.")] = True,
) -> None:
    """Serve the arcade until Ctrl-C."""
    if not class_ and (address or new_code):
        fail("--address and --new-code go with --class.")
    if key and not certificate:
        fail("--key goes with --certificate.")
    if puzzle:
        read_puzzle(puzzle)

    from .joining import class_code
    from .listening import CannotListen
    from .running import run

    try:
        options = Options(
            port=port,
            address=address or ("0.0.0.0" if class_ else Options.address),
            code=class_code(renew=new_code) if class_ else "",
            players=players,
            certificate=certificate,
            key=key,
            puzzle=puzzle,
            camera=camera,
        )
        run(options, browser=browser)
    except CannotListen as error:
        fail(str(error))


@app.command()
def check(file: Path) -> None:
    """Show the groups in a PixLinks puzzle file, or what is wrong with it."""
    for name, tiles in read_puzzle(file).groups.items():
        typer.echo(f"{name}: {', '.join(tiles)}")


app.command()(lessons)


def read_puzzle(file: Path) -> "Puzzle":
    from ..games.pixlinks import Puzzle

    try:
        return Puzzle.read(file)
    except (ValueError, OSError) as error:
        fail(f"{file}: {error}")


def fail(reason: str) -> NoReturn:
    typer.echo(reason, err=True)
    raise typer.Exit(1)

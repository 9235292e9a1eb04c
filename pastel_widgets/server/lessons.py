"""The `lessons` command."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .options import NOTEBOOKS


def lessons(
    folder: Annotated[Path, Argument(help="Where the notebooks go. It is made if need be.")],
    teacher: Annotated[
        bool, Option("--teacher", help="Add the copies with answers, in a teacher folder.")
    ] = False,
    lab: Annotated[bool, Option(help="Open JupyterLab there.")] = True,
    browser: Annotated[bool, Option(help="Show JupyterLab in this computer's browser.")] = True,
) -> None:
    """Copy the eight lessons into a folder, and open JupyterLab. Nothing is overwritten."""
    from ..lessons.copying import copy_lessons

    try:
        folder = folder.expanduser().resolve()
        new, kept = copy_lessons(NOTEBOOKS / "lessons", folder, teacher)
    except OSError as error:
        reason = "a file has that name" if folder.is_file() else error.strerror
        typer.echo(f"The lessons cannot go in {folder}: {reason}.", err=True)
        raise typer.Exit(1) from None
    typer.echo(f"Notebooks in {folder}: {len(new)} new, {len(kept)} left as they were.")
    if lab:
        from jupyterlab.labapp import LabApp

        LabApp.launch_instance(  # type: ignore[no-untyped-call]
            [
                str(folder),
                f"--ServerApp.open_browser={browser}",
                f"--LabApp.open_browser={browser}",
                # JupyterLab would otherwise offer the class news and updates from the internet.
                "--LabApp.news_url=None",
                "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
                "--LabApp.extension_manager=readonly",
            ]
        )

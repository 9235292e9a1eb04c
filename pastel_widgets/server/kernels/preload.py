"""The process that kernels are forked from imports this: it cannot be asked to call."""

from .. import cli  # noqa: F401 - each fork imports the command that was run.
from .process import prepare

prepare()

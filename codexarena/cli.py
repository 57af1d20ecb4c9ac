"""`manage.py` and the installed `codexarena` command."""

import gc
import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class

from codexarena import __version__


def main() -> None:
    if sys.argv[1:] in (["--version"], ["version"]):
        sys.stdout.write(f"{__version__}\n")
        return
    if sys.argv[1:2] in (["pet"], ["brain"]):
        # People run these anywhere. Loading the settings would leave a data folder behind.
        load_command_class(f"{sys.argv[1]}s", sys.argv[1]).run_from_argv(sys.argv)
        return
    if sys.argv[1:2] == ["up"]:
        gc.disable()  # Its children would fill the holes that it leaves, and so copy what they share.
    try:
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "codexarena.settings"))
    except ImproperlyConfigured as problem:
        sys.exit(f"Codex Arena cannot start. {problem}")
    execute_from_command_line(sys.argv)

import shlex
from configparser import ConfigParser

import pytest
import yaml
from celery.bin.celery import celery
from django.core.management import load_command_class

from harness.site import ROOT


@pytest.mark.parametrize("path", sorted((ROOT / "deploy/systemd").iterdir()), ids=lambda path: path.name)
def test_each_unit_runs_a_command_that_takes_its_arguments(path):
    unit = ConfigParser(interpolation=None)
    unit.read(path)
    program, *arguments = shlex.split(unit["Service"]["ExecStart"].replace("%i", "8000"))
    if program.endswith("/celery"):
        assert arguments[:2] == ["--app", "codexarena.celery"]
        known = {flag for option in celery.commands[arguments[2]].params for flag in option.opts}
        assert set(arguments[3::2]) <= known
    else:
        command = load_command_class(
            "django.core" if arguments == ["migrate"] else "codexarena", arguments[0]
        )
        assert command.create_parser("codexarena", arguments[0]).parse_known_args(arguments[1:])[1] == []


def test_compose_mounts_only_files_that_are_there():
    mounts = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())["services"]["nginx"]["volumes"]
    assert [each for each in mounts if not (ROOT / "deploy" / each.split(":")[0]).exists()] == [
        "./certificates:/etc/nginx/certificates:ro"
    ]

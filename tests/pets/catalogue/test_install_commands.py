import html
import os
import re
import subprocess

import httpx
import pytest

from harness.factories import build_pet, store_pet
from pets.format import Options, validate_path
from pets.install_commands import powershell_command, shell_command
from pets.models import Pet

AWKWARD = 'Bob\'s "$(echo x)" `y`; & 猫'


@pytest.fixture
def command(live_server):
    store_pet(name="Mochi")
    Pet.objects.update(name=AWKWARD, author=AWKWARD)
    page = httpx.get(f"{live_server.url}/pets/mochi", timeout=60).text
    return html.unescape(re.search(r'id="shell-command"[^>]*>(.*?)</pre>', page)[1])


def run(command, **environment):
    return subprocess.run(
        command, shell=True, env={"PATH": os.environ["PATH"], **environment}, capture_output=True
    )


@pytest.mark.parametrize(
    ("variable", "inside"), [("HOME", ".codex/pets/mochi"), ("CODEX_HOME", "pets/mochi")]
)
def test_the_shell_command_installs_a_valid_package_and_can_be_repeated(command, tmp_path, variable, inside):
    home = tmp_path / "a home"
    for _ in range(2):
        assert run(command, **{variable: str(home)}).returncode == 0
    assert validate_path(home / inside, Options(strict=True)).package.metadata.name == AWKWARD


def test_a_failed_download_leaves_an_installed_copy_alone(command, tmp_path):
    run(command, CODEX_HOME=str(tmp_path))
    Pet.objects.update(status=Pet.Status.TAKEN_DOWN)
    assert run(command, CODEX_HOME=str(tmp_path), TMPDIR=str(tmp_path)).returncode != 0
    assert validate_path(tmp_path / "pets/mochi").ok


@pytest.mark.parametrize("write", [shell_command, powershell_command])
def test_nothing_that_a_person_wrote_reaches_a_command(write):
    site = "https://arena.example"
    assert write(build_pet("mochi", name=AWKWARD, author=AWKWARD), site) == write(build_pet("mochi"), site)
    with pytest.raises(ValueError, match="shell"):
        write(build_pet("it's"), site)


def test_under_wsl_the_shell_command_translates_a_windows_home(command, wsl, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert run(command, CODEX_HOME=r"C:\Users\My Name\.codex").returncode == 0
    assert validate_path(wsl / "Users/My Name/.codex/pets/mochi").ok

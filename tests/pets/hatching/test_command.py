import json
import os
import shlex
import subprocess
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from harness.packages import folder_of, manifest, package_folder, package_zip, sheet, sheet_image
from harness.site import MANAGE
from pets.format import Options, validate_path
from pets.format.animations import ANIMATIONS
from pets.hatching.arguments import state_of
from tests.support.sheets import mini_sheet
from tests.support.strips import exact_strips

STRIP_FILES = {f"{state}.png": strip for state, strip in exact_strips(sheet_image()).items()}


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    monkeypatch.setenv("CODEX_HOME", str(tmp_path / "codex"))
    monkeypatch.delenv("CODEXARENA_SITE", raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "codex/pets"


def pet(*arguments):
    call_command("pet", *map(str, arguments))


def names(folder):
    return sorted(path.name for path in Path(folder).iterdir())


def test_validate_runs_without_settings_and_leaves_nothing_behind(tmp_path):
    package_folder(tmp_path / "good", name="咕咚", extra=1)
    environment = {"PATH": os.environ["PATH"], "CODEXARENA_ENV": "production", "PYTHONIOENCODING": "ascii"}

    def run(*options):
        command = [*MANAGE, "pet", "validate", "good", *options]
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    plain, strict = run(), run("--json", "--strict")
    assert (plain.returncode, plain.stderr, strict.returncode) == (0, "", 1)
    assert "warning: pet.json has keys" in plain.stdout
    answer = json.loads(strict.stdout)
    assert (answer["ok"], answer["errors"][0]["code"], answer["warnings"]) == (False, "keys-ignored", [])
    assert names(tmp_path) == ["good"]


def test_prompts_give_each_strips_frames_and_size(capsys):
    pet("prompts", "a sleepy moth", "--name", "Wick", "--json", "--guides", "guides")
    portrait, *rows = json.loads(capsys.readouterr().out)
    assert "front-facing" in portrait["text"]
    for prompt, animation in zip(rows, ANIMATIONS, strict=True):
        assert f"exactly {animation.frames} frames, {192 * animation.frames}×208" in prompt["text"]
        assert "Wick, a sleepy moth" in prompt["text"]
    assert len(names("guides")) == 9
    assert not any(map(state_of, names("guides")))


@pytest.mark.parametrize("name", ["running-right.png", "01_Running_Right.PNG", "running right (2).png.jpg"])
def test_a_strip_is_known_by_its_name_as_people_save_it(name):
    assert state_of(name) == "running-right"


def test_hatch_writes_a_package_and_replaces_it_only_by_force(tmp_path):
    folder_of(tmp_path / "art", STRIP_FILES | {"base.png": b"", "._idle.png": b""})
    pet("hatch", "art", "--name", "Big Wick", "--license", "mit", "--out", "wick")
    assert names("wick") == ["pet.json", "spritesheet.webp"]
    with pytest.raises(CommandError, match="--force"):
        pet("hatch", "art", "--name", "Other", "--out", "wick")
    package = validate_path(Path("wick"), Options(strict=True)).package
    assert (package.metadata.id, package.metadata.license) == ("big-wick", "MIT")
    assert package.sheet.image.tobytes() == sheet_image().tobytes()
    pet(
        "hatch",
        "wick/spritesheet.webp",
        "--name",
        "Other",
        "--out",
        "wick",
        "--force",
        "--zip",
        "--contact-sheet",
    )
    assert names("wick") == ["contact-sheet.webp", "other.codex-pet.zip", "pet.json", "spritesheet.webp"]


def test_a_failed_hatch_names_the_strip_and_writes_nothing(tmp_path, capsys):
    (folder_of(tmp_path / "art", STRIP_FILES) / "waving.png").unlink()
    with pytest.raises(SystemExit, match="1"):
        pet("hatch", "art", "--name", "Wick", "--out", "wick")
    assert "The waving strip is missing" in capsys.readouterr().out
    assert names(tmp_path) == ["art"]


def test_two_files_for_one_state_are_not_guessed_between(tmp_path):
    folder_of(tmp_path / "art", {"idle.png": b"", "idle (1).png": b""})
    with pytest.raises(CommandError, match="are the idle strip"):
        pet("hatch", "art", "--name", "Wick", "--out", "wick")


def test_install_writes_exactly_two_files_that_codex_can_read(tmp_path, installed):
    source = package_folder(tmp_path / "source", version=2, spriteVersionNumber=None)
    (source / "pet.json").write_bytes((source / "pet.json").read_text().encode("utf-8-sig"))
    (source / "notes.txt").touch()
    pet("install", "source")
    assert (names(installed), names(installed / "mochi")) == (["mochi"], ["pet.json", "spritesheet.webp"])
    assert json.loads((installed / "mochi/pet.json").read_text())["spriteVersionNumber"] == 2
    assert (installed / "mochi/spritesheet.webp").read_bytes() == sheet(version=2)
    pet("install", "source", "--nine-rows", "--force")
    assert validate_path(installed / "mochi", Options(strict=True)).package.sheet.version == 1


def test_install_defaults_to_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.delenv("CODEX_HOME")
    monkeypatch.setenv("HOME", str(tmp_path))
    pet("install", package_folder(tmp_path / "source", id="../../escape"))
    assert names(tmp_path / ".codex/pets") == ["escape"]


def test_install_overwrites_only_by_force(tmp_path, installed):
    folder_of(installed / "mochi", {"mine.txt": b"x"})
    (tmp_path / "a.zip").write_bytes(package_zip())
    with pytest.raises(CommandError, match="already exists"):
        pet("install", "a.zip")
    assert names(installed / "mochi") == ["mine.txt"]
    pet("install", "a.zip", "--force")
    assert names(installed / "mochi") == ["pet.json", "spritesheet.webp"]


def test_a_failure_at_the_last_step_leaves_the_old_pet(tmp_path, installed, monkeypatch):
    folder_of(installed / "mochi", {"mine.txt": b"x"})
    rename = Path.rename

    def failing(path, target):
        if path.name == "new":
            raise OSError("the disk is full")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", failing)
    with pytest.raises(CommandError, match="disk is full"):
        pet("install", package_folder(tmp_path / "source"), "--force")
    assert (names(installed), names(installed / "mochi")) == (["mochi"], ["mine.txt"])


def test_an_id_needs_a_site():
    with pytest.raises(CommandError, match="add --site"):
        pet("install", "mochi")


def test_a_sheet_given_for_its_folder_or_a_folder_for_its_sheet_is_explained(tmp_path, capsys):
    package_folder(tmp_path / "mochi")
    with pytest.raises(SystemExit):
        pet("validate", "mochi/spritesheet.webp")
    assert "is a picture, not a package" in capsys.readouterr().out
    with pytest.raises(CommandError, match=r"0 of 9 strips: idle\.png.*give the picture itself"):
        pet("hatch", "mochi", "--name", "Mochi", "--out", "out")


def test_validate_refuses_what_codex_would_and_the_command_that_it_advises_works(tmp_path, installed, capsys):
    folder_of(tmp_path / "my pet", {"pet.json": manifest(license="MIT"), "spritesheet.webp": mini_sheet()})
    with pytest.raises(SystemExit, match="1"):
        pet("validate", "my pet")
    advised = shlex.split(capsys.readouterr().out.split("run: pet ")[1])
    pet(*advised)
    assert "was 384×576" in capsys.readouterr().out
    assert validate_path(Path("DIR"), Options(strict=True)).package.metadata.license == "MIT"
    with pytest.raises(CommandError, match="--force"):
        pet(*advised)
    pet("install", "my pet")
    assert validate_path(installed / "mochi", Options(strict=True)).ok


def test_repair_is_not_advised_for_a_package_that_it_would_refuse(tmp_path, capsys):
    folder_of(tmp_path / "pet", {"pet.json": b'{"name": []}', "spritesheet.webp": mini_sheet()})
    with pytest.raises(SystemExit, match="1"):
        pet("validate", "pet")
    assert capsys.readouterr().out.endswith("Invalid: 2 errors.\n")


@pytest.mark.parametrize("home", [r"C:\Users\me\.codex", "d:/codex", r"\\server\me", r"%USERPROFILE%\.codex"])
def test_a_windows_home_that_cannot_be_translated_is_refused(tmp_path, monkeypatch, home):
    monkeypatch.setenv("CODEX_HOME", home)
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    with pytest.raises(CommandError, match="is the Windows path"):
        pet("install", package_folder(tmp_path / "source"))
    assert names(tmp_path) == ["source"]


def test_under_wsl_a_windows_home_is_translated(tmp_path, monkeypatch, wsl):
    monkeypatch.setenv("CODEX_HOME", r"C:\Users\My Name\.codex")
    pet("install", package_folder(tmp_path / "source"))
    assert names(wsl / "Users/My Name/.codex/pets") == ["mochi"]


@pytest.mark.parametrize(
    ("filename", "state"),
    [
        ("kiko-idle.png", "idle"),
        ("Waiting Walrus running-left v2.png", "running-left"),
        ("kikoRunningRight.webp", "running-right"),
        ("kiko_running_final.png", "running"),
        ("idle-guide.png", None),
        ("kiko.png", None),
    ],
)
def test_a_strip_may_have_other_words_in_its_name(filename, state):
    assert state_of(filename) == state

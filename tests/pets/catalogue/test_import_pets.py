import os
import subprocess

import pytest
from django.core.management import CommandError, call_command

from harness import packages, stock
from harness.site import MANAGE
from pets.models import BlockedSheet, Pet
from tests.support.sheets import mini_sheet

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("remembered_sheets")]


@pytest.fixture
def folder(tmp_path):
    root = tmp_path / "my pets"
    packages.package_folder(root / "plain", 1, "Plain")
    packages.package_folder(root / "deep" / "猫", 2, "Stated", license="MIT", author="Ada")
    packages.folder_of(
        root, {"Zipped.ZIP": packages.package_zip(3, "Zipped"), "._Zipped.ZIP": b"", "notes.txt": b""}
    )
    (root / "deep" / "loop").symlink_to(root)
    return root


def everything(settings):
    return list(Pet.objects.order_by("pk").values()), sorted(settings.MEDIA_ROOT.rglob("*"))


def test_folders_and_zips_are_imported_with_a_line_each_and_defaults_fill_only_gaps(folder, capsys):
    call_command("import_pets", folder, "--license", "cc by 4.0", "--author", "Grace")
    assert set(Pet.objects.public().values_list("slug", "license", "author")) == {
        ("plain", "CC-BY-4.0", "Grace"),
        ("zipped", "CC-BY-4.0", "Grace"),
        ("stated", "MIT", "Ada"),
    }
    lines = capsys.readouterr().out.splitlines()
    assert lines[1] == '[2/3] added   "deep/猫": /pets/stated'
    assert lines[3] == "3 added, 0 held, 0 present, 0 refused."


def test_importing_twice_changes_nothing(folder, settings, capsys):
    call_command("import_pets", folder)
    assert "1 added, 2 held" in capsys.readouterr().out
    before = everything(settings)
    call_command("import_pets", folder)
    assert everything(settings) == before
    assert "3 present" in capsys.readouterr().out


def test_a_bad_or_blocked_package_is_explained_and_the_rest_imported(folder, capsys):
    (folder / "plain" / "pet.json").write_text("{oops")
    BlockedSheet.objects.create(pixel_hash=packages.valid_package(3).sheet.pixel_hash)
    with pytest.raises(CommandError, match="refused"):
        call_command("import_pets", folder)
    shown = capsys.readouterr().out
    assert "line 1" in shown
    assert "taken down" in shown
    assert Pet.objects.get().slug == "stated"


@pytest.mark.parametrize("name", ["plain", "Zipped.ZIP"])
def test_one_package_can_be_given_by_itself(folder, name):
    call_command("import_pets", folder / name)
    assert Pet.objects.count() == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["nowhere"], "does not exist"), (["empty"], "no pet.json"), (["my pets", "--license=GPL"], "CC0-1.0")],
)
def test_a_mistaken_command_line_says_what_is_wrong(folder, arguments, cause):
    (folder.parent / "empty").mkdir()
    with pytest.raises(CommandError, match=cause):
        call_command("import_pets", folder.parent / arguments[0], *arguments[1:])


def test_a_new_data_folder_is_explained_and_any_terminal_takes_any_name(folder, tmp_path):
    environment = {
        "PATH": os.environ["PATH"],
        "CODEXARENA_DATA_DIR": str(tmp_path / "data"),
        "FEED_URL": "",
        "PYTHONIOENCODING": "cp1252",
    }

    def run(*arguments):
        return subprocess.run([*MANAGE, *arguments], env=environment, capture_output=True, text=True)

    early = run("import_pets", folder)
    assert (early.returncode, len(early.stderr.splitlines())) == (1, 1)
    assert "Run the `migrate` command" in early.stderr
    stock.copy_to(tmp_path / "data", environment, pets=False)
    assert r'"deep/\u732b": /pets/stated' in run("import_pets", folder).stdout


@pytest.mark.parametrize(("licence", "outcome"), [("MIT", "added"), (None, "held")])
def test_a_repaired_package_is_imported_with_its_notes(tmp_path, capsys, licence, outcome):
    files = {"pet.json": packages.manifest(license=licence), "spritesheet.webp": mini_sheet()}
    call_command("import_pets", packages.folder_of(tmp_path / "mini", files))
    first, scaled, filled, *_ = capsys.readouterr().out.splitlines()
    assert first.startswith(f"[1/1] {outcome}")
    assert scaled.startswith("    The sprite sheet was 384×576")
    assert filled.startswith("    Row 1 (running-right), columns 6 and 7 are not drawn")

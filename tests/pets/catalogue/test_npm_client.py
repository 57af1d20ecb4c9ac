"""The feed's own client, `codex-pets` from npm, pointed at this site on a loopback port."""

import json
import shutil
import subprocess

import pytest

from harness.factories import store_pet
from harness.site import ROOT
from pets.files import read_file
from pets.format import Options, validate_path

CLIENT = ROOT / "node_modules/codex-pets/bin/codex-pets.js"
NODE = shutil.which("node")

pytestmark = [
    pytest.mark.node,
    pytest.mark.skipif(not (NODE and CLIENT.exists()), reason="needs Node, and `npm ci`"),
]


@pytest.fixture
def codex_pets(live_server, tmp_path):
    # Without CODEX_PETS_API_BASE the client would call the real feed.
    environment = {"CODEX_PETS_API_BASE": live_server.url, "CODEX_HOME": str(tmp_path)}
    return lambda *arguments: subprocess.run(
        [NODE, CLIENT, *arguments], env=environment, capture_output=True, encoding="utf-8", timeout=120
    )


def test_it_installs_a_pet_whole(codex_pets, tmp_path):
    pet = store_pet(name="Gudong 咕咚", version=2)
    done = codex_pets("add", "gudong")
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("Installed Gudong 咕咚 (gudong)")
    folder = tmp_path / "pets/gudong"
    assert validate_path(folder, Options(strict=True)).sheet_bytes == read_file(pet.sheet.name)
    assert json.loads((folder / "pet.json").read_bytes())["spriteVersionNumber"] == 2


def test_it_shows_our_reason_for_a_missing_pet(codex_pets, tmp_path):
    done = codex_pets("add", "nobody")
    assert (done.returncode, done.stderr) == (1, "codex-pets: There is no such pet.\n")
    assert not (tmp_path / "pets").exists()


def test_a_collection_is_refused_cleanly_because_this_site_has_none(codex_pets, tmp_path, client):
    reason = client.get("/api/collections/cats").json()["error"]
    done = codex_pets("add-collection", "cats")
    assert (done.returncode, done.stderr) == (1, f"codex-pets: {reason}\n")
    assert not (tmp_path / "pets").exists()

"""`pet publish` and `pet install --site`: against the real site, and against a server that misbehaves."""

import json

import pytest
from django.core.management import CommandError, call_command

from harness.factories import make_user, store_pet
from harness.loopback import LoopbackServer, QuietHandler
from harness.packages import package_folder, package_zip, sheet
from harness.waiting import free_port
from pets.format import sha256
from pets.submissions import tokens


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    monkeypatch.setenv("CODEX_HOME", str(tmp_path / "codex"))
    monkeypatch.delenv("CODEXARENA_TOKEN", raising=False)
    return tmp_path / "codex/pets"


def pet(*arguments):
    call_command("pet", *map(str, arguments))


def test_a_pet_is_published_replaced_and_installed_from_the_site(
    live_server, tmp_path, installed, monkeypatch, capsys, remembered_sheets
):
    site, token = live_server, tokens.issue(make_user("terminal"), "laptop")
    store_pet(name="Sudo")
    first, second = (package_folder(tmp_path / str(seed), seed, "Shell Pet") for seed in (70_001, 70_002))
    with pytest.raises(CommandError, match="A token is needed"):
        pet("publish", first, "--site", site.url)
    with pytest.raises(CommandError, match="answered 401"):
        pet("publish", first, "--site", site.url, "--token", "wrong")
    monkeypatch.setenv("CODEXARENA_TOKEN", token)
    pet("publish", first, "--site", site.url + "/", "--license", "cc0")
    assert f"{site.url}/pets/shell-pet" in capsys.readouterr().out
    with pytest.raises(CommandError, match=r"(?s)answered 409.*/pets/shell-pet"):
        pet("publish", first, "--site", site.url, "--license", "cc0")
    pet("publish", second, "--site", site.url, "--license", "cc0", "--replace", "shell-pet")

    pet("install", "shell-pet", "--site", site.url)
    assert "The hashes match." in capsys.readouterr().out
    assert (installed / "shell-pet/spritesheet.webp").read_bytes() == sheet(70_002)
    pet("install", f"{site.url}/pets/sudo#install")
    assert json.loads((installed / "sudo/pet.json").read_text())["id"] == "sudo"
    with pytest.raises(CommandError, match="answered 404"):
        pet("install", "nobody-home", "--site", site.url)


@pytest.fixture
def serve():
    replies = {}

    class Handler(QuietHandler):
        def do_GET(self):
            status, body = replies[self.path]
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(body)

    with LoopbackServer(Handler) as server:

        def offer(listing, download=b"", status=200):
            replies.update(
                {"/api/pets/otter": (status, listing), "/api/pets/otter/download": (200, download)}
            )
            return server.url

        yield offer


def listing(**fields):
    return json.dumps({"pet": fields}).encode()


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        (lambda: (listing(spritesheetSha256=sha256(sheet(1))), package_zip(2)), "but the site lists"),
        (lambda: (listing(manifestSha256="0" * 64), package_zip()), "downloaded pet.json has the SHA-256"),
        (lambda: (listing(), package_zip()[:-99]), "not a valid pet"),
        (lambda: (listing(), bytes(21 * 2**20 + 1)), "more than the limit of 21 MiB"),
        (lambda: (b"<html>",), "did not answer as a Codex Arena"),
        (lambda: (b"<html>", b"", 502), "502 Bad Gateway"),
        (lambda: (b"", b"", 302), "redirects to /elsewhere"),
    ],
)
def test_nothing_is_installed_from_a_bad_answer(serve, installed, reply, words):
    with pytest.raises(CommandError, match=words):
        pet("install", "otter", "--site", serve(*reply()))
    assert not installed.exists()


def test_a_download_cannot_choose_its_own_folder(serve, installed, capsys):
    pet("install", "otter", "--site", serve(listing(), package_zip(id="favourite")))
    assert [path.name for path in installed.iterdir()] == ["otter"]
    assert "no hashes" in capsys.readouterr().out


def test_a_site_that_is_down_or_misspelt_is_named():
    with pytest.raises(CommandError, match="Could not reach"):
        pet("install", "otter", "--site", f"http://127.0.0.1:{free_port()}")
    with pytest.raises(CommandError, match="starts with https://"):
        pet("install", "otter", "--site", "127.0.0.1")

"""Credits and owners, from a CSV file or from a moderator."""

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from harness import packages
from harness.factories import make_pet, make_user
from moderation import moderators
from moderation.admin.pets import fingerprint_of
from moderation.models import AuditEntry
from pets.format import Options
from pets.models import Pet
from pets.submissions import publishing
from tests.support.community import browser_of

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("remembered_sheets")]

HEAD = "id,author,license,owner\n"


@pytest.fixture
def alice():
    return make_user("alice", last_login=timezone.now())


@pytest.fixture
def run(tmp_path, capsys):
    packages.package_folder(tmp_path / "pets" / "first draft", 1, "Mochi")

    def run(text, encoding="utf-8", named=""):
        (tmp_path / "credits.csv").write_bytes(text.encode(encoding))
        call_command("import_pets", tmp_path / "pets", credits=tmp_path / "credits.csv", encoding=named)
        return capsys.readouterr().out

    return run


def credited():
    pet = Pet.objects.get()
    return pet.author, pet.license, str(pet.publisher), pet.status


@pytest.mark.parametrize(
    ("text", "encoding", "author"),
    [
        (HEAD + "mochi,José Núñez,MIT,alice\n", "utf-8", "José Núñez"),
        (
            "ID,Author,Licence,Owner\r\nFirst Draft,王小明,mit license,@Alice\r\n,,,\r\n",
            "utf-8-sig",
            "王小明",
        ),
        ("id;author;license;owner\r\nmochi;José Núñez;MIT;alice@example.com\r\n", "cp1252", "José Núñez"),
        (HEAD + "mochi,王小明,MIT,alice\n", "gbk", "王小明"),
        ("id\tauthor\tlicense\towner\r\nmochi\t王小明\tMIT\talice\r\n", "utf-16", "王小明"),
        ('\nid, author, license, owner\rmochi, "Ng, Ada", MIT, alice', "utf-8", "Ng, Ada"),
    ],
)
def test_a_file_as_spreadsheets_save_it_gives_the_credits_and_the_owner(run, alice, text, encoding, author):
    if not encoding.startswith("utf"):
        with pytest.raises(CommandError, match="--encoding gb18030"):
            run(text, encoding)
    run(text, encoding, "" if encoding.startswith("utf") else encoding)
    assert credited() == (author, "MIT", "alice", "published")
    assert alice.collection.get().pet.name == "Mochi"


def test_running_it_again_updates_and_waits_for_an_owner_who_has_not_joined(run):
    assert "1 held" in run(HEAD + "mochi,Ada,,\nghost,Bo,MIT,\n")
    said = run(HEAD + "mochi,Ada Ng,MIT,carol\nghost,Bo,MIT,\n")
    assert "1 updated" in said
    assert "Run this again once they have joined" in said
    assert "Line 3 was not used" in said
    assert credited() == ("Ada Ng", "MIT", "None", "published")
    carol = make_user("carol")
    assert "once they have joined" in run(HEAD + "mochi,Ada Ng,MIT,carol\n")
    browser_of(carol)
    run(HEAD + "mochi,Ada Ng,MIT,carol\n")
    assert credited()[2] == "carol"
    assert "1 present" in run(HEAD + "mochi,Ada Ng,MIT,carol\n")


def test_an_old_file_undoes_nothing_that_the_owner_did(run, alice):
    run(HEAD + "mochi,Ada,MIT,alice\n")
    redrawn = packages.valid_package(2, "Mochi", license="CC0-1.0", author="Alice")
    publishing.withdraw(publishing.publish(redrawn, alice, Options(), replacing=Pet.objects.get()), alice)
    run(HEAD + "mochi,Ada,MIT,alice\n")
    assert credited() == ("Alice", "CC0-1.0", "alice", "withdrawn")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "must name the column id"),
        ("id,artist\nmochi,Ada", "must name the column id"),
        (HEAD + "mochi,Ng, Ada,MIT,alice", "line 2 has too many cells"),
        (HEAD + "mochi,Ada,Mine,", "line 2: the licence"),
        (HEAD + "mochi,<b>Ada</b>,MIT,", "contains HTML"),
        (HEAD + "mochi,Ada\nMochi,Bo", "lines 2 and 3"),
    ],
)
def test_a_faulty_file_imports_nothing_and_names_the_cause(run, text, message):
    with pytest.raises(CommandError, match=message):
        run(text)
    assert not Pet.objects.exists()


def decide(moderator, name, pet, **fields):
    seen = {f"seen-{pet.pk}": fingerprint_of(Pet.objects.get(pk=pet.pk))}
    return browser_of(moderator).post(f"/admin/pets/pet/{name}/?ids={pet.pk}", fields | seen, follow=True)


def test_a_moderator_sets_an_author_and_gives_a_pet_to_an_account_that_can_then_withdraw_it(alice, bob):
    moderators.appoint(bob)
    pet = make_pet()
    decide(bob, "set_author", pet, author="Ada")
    assert "No active account" in decide(bob, "give", pet, account="nobody").text
    decide(bob, "give", pet, account="ALICE")
    assert credited() == ("Ada", "CC0-1.0", "alice", "published")
    assert {"credited", "given"} <= set(AuditEntry.objects.values_list("action", flat=True))
    browser_of(alice).post(f"/submissions/{pet.slug}/withdraw")
    assert credited()[3] == "withdrawn"


def test_a_mirrored_pet_cannot_be_given(alice, bob):
    moderators.appoint(bob)
    assert "cannot be given" in decide(bob, "give", make_pet(source="mirror"), account="alice").text
    assert credited()[2] == "None"

"""The mirror as `manage.py up` runs it: in a Celery worker, beside a web server."""

import signal

import httpx
import pytest

from harness.feed import Feed, hang
from harness.site import Site
from harness.waiting import wait_for
from pets.bundled import PACKAGES_DIR
from pets.format import sha256
from pets.mirror.run import run_mirror
from pets.models import Pet

pytestmark = pytest.mark.live


def listed(site):
    return {
        pet["id"]: pet for pet in httpx.get(f"{site.url}/api/pets?pageSize=60", timeout=60).json()["pets"]
    }


def test_pets_are_playable_as_they_arrive_and_a_killed_run_resumes_where_it_was(tmp_path):
    with Feed() as feed:
        for number in range(6):
            feed.add(f"pet-{number}", likeCount=10 - number)
        feed.fail("pet-5", hang)
        with Site(tmp_path, FEED_URL=feed.url) as site:
            wait_for(lambda: "pet-5" in feed.log and {f"pet-{n}" for n in range(5)} <= set(listed(site)))
            site.stop(signal.SIGKILL)
            site.start()
            wait_for(lambda: "pet-5" in listed(site), "the run to resume")
            outcomes = "result = list(MirrorRun.objects.order_by('pk').values_list('outcome', flat=True))"
            wait_for(lambda: site.python(outcomes) == ["interrupted", "complete"], "the runs' records")
    assert feed.fetched == {f"pet-{number}": 1 for number in range(5)} | {"pet-5": 2}


def test_one_arena_can_mirror_another(site, db, settings, client):
    bundled = {path.parent.name for path in PACKAGES_DIR.glob("*/pet.json")}
    wait_for(lambda: bundled <= set(listed(site)), "the bundled pets")
    theirs = listed(site)
    settings.FEED_URL, settings.MIRROR_LICENSE, settings.MIRROR_MAX_PETS = site.url, "MIT", 3
    assert run_mirror().added == 3
    for ours in client.get("/api/pets").json()["pets"]:
        same = ("displayName", "ownerName", "tags", "license", "licenseAssigned", "uploadedAt", "stats")
        assert [ours[key] for key in same] == [theirs[ours["id"]][key] for key in same]
        assert sha256(client.get(ours["spritesheetUrl"]).content) == theirs[ours["id"]]["spritesheetSha256"]
    again = run_mirror()
    assert (again.requests, again.updated, again.added) == (1, 0, 0)
    pet = Pet.objects.first()
    link_back = httpx.get(pet.upstream_url, follow_redirects=True, timeout=60)
    assert (link_back.status_code, link_back.url.path) == (200, pet.get_absolute_url())

import json
import subprocess

import pytest

from harness.players import make_accounts
from harness.site import MANAGE, Site
from harness.waiting import wait_for
from tests.support.brains import QUITTER

pytestmark = pytest.mark.live

COUNTS = """
version = Version.objects.get(brain__owner__isnull=False)
result = [version.rounds, 2 * version.pairings, version.results.count(), Round.objects.count()]
"""


def test_a_pushed_brain_gets_its_rank_through_a_kill_with_nothing_lost_or_doubled(tmp_path):
    (tmp_path / "brain.js").write_text(QUITTER)
    with Site(tmp_path) as site:
        (account,) = make_accounts(site, 1)
        token = site.python(f"""
            from pets.submissions import tokens
            result = tokens.issue(User.objects.get(handle={account.handle!r}), "agent", "brains")
        """)

        def command(*arguments):
            options = [f"--site={site.url}", f"--token={token}", "--json"]
            return json.loads(subprocess.check_output([*MANAGE, "brain", *arguments, *options], cwd=tmp_path))

        assert command("push", "brain.js")["version"] == 1
        wait_for(lambda: site.python(COUNTS)[0] > 0, "the first pairing")
        site.kill()
        assert site.python(COUNTS)[0] < 40
        site.start()
        # In place of waiting for the claim to lapse, and for beat.
        site.python(
            "from brains import tasks; Version.objects.update(claimed_until=None); tasks.resume_ladder()"
        )
        wait_for(lambda: site.python(COUNTS)[0] >= 40, "the ladder to settle", 120)
        assert site.python(COUNTS) == [40] * 4
        (brain,) = command("status")["brains"]
        assert (brain["settled"], brain["rank"]) == (True, 4)
        assert "I give up" in command("report", brain["losses"][0]["round"])["report"]

"""Times the brains' command and ladder, and compares the ladder's ranks with a full round robin."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations
from typing import Any

from arena.engine import MAX_FIGHTERS
from arena.relay.frames import PROTOCOL
from benchmarks.rankings.simulation import spearman
from benchmarks.relay.client import Client
from benchmarks.relay.load import Load
from benchmarks.relay.measure import measure
from benchmarks.report import at_least, at_most, make_parser, report, under
from brains.duels import Contender, play_duels
from brains.house import BOSSES
from brains.reports import result_of
from harness.players import HTTP, make_accounts
from harness.site import MANAGE, ROOT, Site
from harness.waiting import wait_for
from pets.moves import MOVES

ENTRIES = 200
MIXED = 30
ROOMS = 5
SECONDS = 8
TARGETS = {
    "command": {"hundred_duels_s": under(20), "top_boss_against_hard_bot": at_least(0.8)},
    "site": {"first_rank_s": under(60), "busy_p99_ratio": at_most(2)},
    "ranks": {"rank_correlation": at_least(0.9)},
}
ENTER = """
from harness.factories import give_pet, make_pet
result = []
for number, (source, move, standing) in enumerate({entries!r}):
    user = User.objects.create_user(f"brain{{number}}@example.com", f"brain{{number}}")
    pet = make_pet()
    Pet.objects.filter(pk=pet.pk).update(move=move)
    brain = Brain.objects.create(owner=user, copy=give_pet(user, pet))
    brain.version = brain.versions.create(number=1, source=source, rules=3, **standing)
    brain.save()
    result.append(brain.version.pk)
"""


def mixed(number: int) -> Contender:
    """A house brain that idles for a share of its half seconds."""
    source = list(BOSSES.values())[number % len(BOSSES)].source.replace(
        "export function think", "function wise"
    )
    wrapper = f"""
        let isIdle = false, turns = 0;
        export function think(view) {{
          const answer = wise(view);
          if (turns++ % 5 === 0) isIdle = Math.random() < {number % MIXED // len(BOSSES) * 0.07:.2f};
          return isIdle ? {{}} : answer;
        }}"""
    return Contender(source + wrapper, move=list(MOVES)[number % len(MOVES)])


def time_command() -> dict[str, float]:
    began = time.monotonic()
    arguments = ["brain", "test", str(ROOT / "static/brains/house/reader.js"), "--rounds=100", "--json"]
    wins = json.loads(subprocess.check_output([*MANAGE, *arguments]))["wins"]
    return {"hundred_duels_s": round(time.monotonic() - began, 1), "top_boss_against_hard_bot": wins / 100}


def time_site(site: Site) -> dict[str, float]:
    """Every entry on the ladder wants rounds, which is as busy as it gets."""
    accounts = make_accounts(site, ROOMS * MAX_FIGHTERS)
    load = Load()
    for first in range(0, len(accounts), MAX_FIGHTERS):
        people = accounts[first : first + MAX_FIGHTERS]
        path = f"/ws/play/{people[0].open_room()}?protocol={PROTOCOL}"
        clients = []
        for person in people:
            clients.append(Client(site.port, path, person.cookie_header))
            clients[-1].wait()
        load.seat(clients)
    standing = {"rounds": 10, "is_settled": True}
    entries = [(each.source, each.move, standing) for each in map(mixed, range(ENTRIES))]
    site.python(ENTER.format(entries=entries))
    for table in load.tables:
        table.command("launch")
    while not all(table.is_playing for table in load.tables):
        load.run(0.1)
    servers = [site.web_process(site.port)]
    quiet = measure(load, servers, SECONDS)
    site.python(
        "from brains import tasks; Version.objects.exclude(brain__owner=None).update(is_settled=False)"
    )
    site.python("from brains import tasks; tasks.resume_ladder()")
    busy = measure(load, servers, SECONDS)
    load.close()
    played = site.python("result = Round.objects.filter(kind='ladder').count()")

    token = site.python(
        "from pets.submissions import tokens\n"
        f"result = tokens.issue(User.objects.get(handle={accounts[0].handle!r}), 'agent', 'brains')"
    )
    url, headers, began = f"{site.url}/api/brains", {"Authorization": f"Bearer {token}"}, time.monotonic()
    HTTP.post(url, content=mixed(1).source, headers=headers, timeout=60).raise_for_status()
    while (
        HTTP.get(url, headers=headers).json()["brains"][0]["rank"] is None and time.monotonic() < began + 300
    ):
        time.sleep(0.5)
    return {
        "first_rank_s": round(time.monotonic() - began, 1),
        "quiet_p99_ms": quiet["p99_ms"],
        "busy_p99_ms": busy["p99_ms"],
        "busy_p99_ratio": round(busy["p99_ms"] / quiet["p99_ms"], 2),
        "ladder_rounds_while_busy": played,
    }


def duel_scores(pair: tuple[int, int]) -> float:
    """The first one's points from both seats, out of 2."""
    duels = play_duels(mixed(pair[0]), mixed(pair[1]), MIXED * pair[0] + pair[1], range(2))
    return sum({"win": 1, "draw": 0.5, "loss": 0}[result_of(each, each["slot"])] for each in duels)


def compare_ranks(site: Site) -> dict[str, float]:
    """The site's worker plays the ladder while the other cores play the round robin."""
    ids = site.python(
        ENTER.format(entries=[(each.source, each.move, {}) for each in map(mixed, range(MIXED))])
    )
    site.python("from brains import tasks; tasks.resume_ladder()")
    pairs = list(combinations(range(MIXED), 2))
    points: Counter[int] = Counter()
    with ProcessPoolExecutor(max(1, (os.cpu_count() or 2) - 1)) as pool:
        for (one, other), score in zip(pairs, pool.map(duel_scores, pairs), strict=True):
            points.update({one: int(2 * score), other: int(4 - 2 * score)})
    wait_for(
        lambda: site.python("result = not Version.objects.filter(is_settled=False).exists()"), "ranks", 1800
    )
    ratings = site.python("result = dict(Version.objects.values_list('pk', 'rating'))")
    return {
        "rank_correlation": round(
            spearman([ratings[pk] for pk in ids], [points[n] for n in range(MIXED)]), 3
        ),
        "ladder_rounds": site.python("result = Round.objects.count()"),
        "round_robin_rounds": 2 * len(pairs),
    }


def main() -> int:
    parser = make_parser("brains", __doc__)
    parser.add_argument("--only", choices=TARGETS)
    options = parser.parse_args()
    parts = [options.only] if options.only else list(TARGETS)
    figures: dict[str, Any] = time_command() if "command" in parts else {}
    for name, run in (("site", time_site), ("ranks", compare_ranks)):
        if name in parts:
            with tempfile.TemporaryDirectory() as folder, Site(folder) as site:
                site.wait_until_stocked()
                figures |= run(site)
    return report(
        figures,
        {name: target for part in parts for name, target in TARGETS[part].items()},
        as_json=options.json,
    )


if __name__ == "__main__":
    sys.exit(main())

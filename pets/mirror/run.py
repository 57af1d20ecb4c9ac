"""One run of the mirror, from taking the lock to recording how it went."""

import logging
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings

from foundation.errors import Refusal
from pets.mirror.addresses import Forbidden, public_feed_url
from pets.mirror.client import FeedClient, Patience, Unavailable, Unusable, feed_client
from pets.mirror.intake import Intake
from pets.mirror.lease import Lease, LeaseLost
from pets.mirror.rows import Page
from pets.mirror.sweep import Sweep, mirrored
from pets.models import MirrorRun
from pets.models.pet import ENOUGH_TO_RETIRE_BUNDLED

logger = logging.getLogger(__name__)

PATIENCE = Patience()
MAX_PAGES = 5000
PAGES_WORTH_A_HEAD_START = 4
KEEP_RUNS_FOR = timedelta(days=30)

Say = Callable[[str], None]


def require_feed() -> None:
    if not settings.FEED_URL:
        raise Refusal("The mirror is off, because FEED_URL is empty.")


def run_mirror(
    say: Say = lambda line: None, *, accept_deletions: bool = False, note: Say = logger.info
) -> MirrorRun:
    """Bring the catalogue up to date with the feed. Trouble with the feed is recorded, not raised.

    `say` is told of progress. `note` is told how each sheet was repaired, which by default goes to the log.
    """
    require_feed()
    lease = Lease.claim(public_feed_url())
    outcome = MirrorRun.Outcome.INTERRUPTED
    try:
        with feed_client(PATIENCE) as client:
            try:
                outcome = _sync(lease, client, say, note, accept_deletions)
            finally:
                lease.run.requests = client.requests
    except LeaseLost:
        pass
    except Unavailable as problem:
        outcome = MirrorRun.Outcome.FAILED
        lease.run.errors.append(f"Stopped: {problem}.")
    except Exception as error:
        outcome = MirrorRun.Outcome.FAILED
        lease.run.errors.append(f"Stopped by a fault on this site: {error!r}")
        raise
    finally:
        lease.release(outcome)
    if outcome == MirrorRun.Outcome.COMPLETE:
        MirrorRun.objects.filter(started_at__lt=lease.run.started_at - KEEP_RUNS_FOR).delete()
    return lease.run


def summary(run: MirrorRun) -> str:
    counts = ", ".join(f"{name} {getattr(run, name)}" for name in MirrorRun.COUNTS)
    return f"Mirror run {run.outcome}: {counts}, errors {len(run.errors)}."


def _sync(lease: Lease, client: FeedClient, say: Say, note: Say, accept_deletions: bool) -> MirrorRun.Outcome:
    intake, sweep = Intake(lease, client, say, note), Sweep(lease)
    page = _page(lease, client, 1)
    if page.total_pages >= PAGES_WORTH_A_HEAD_START and not mirrored().exists():
        # Reading a long list takes a while, and a new site has nothing to play with until then.
        favourites = Sweep(lease)
        favourites.see(_page(lease, client, 1, "popular").rows[:ENOUGH_TO_RETIRE_BUNDLED])
        intake.take(favourites.wanted)
    number = 1
    while True:
        sweep.see(page.rows)
        say(f"page {number} of {max(page.total_pages, number)}")
        if number >= page.total_pages:
            break
        number += 1
        page = _page(lease, client, number)
    believed = sweep.unlist_missing(accept_deletions=accept_deletions)
    intake.take(sweep.wanted)
    return MirrorRun.Outcome.COMPLETE if believed else MirrorRun.Outcome.FLAGGED


def _page(lease: Lease, client: FeedClient, number: int, sort: str = "new") -> Page:
    try:
        page = lease.result(client.page(number, sort))
    except (Unavailable, Unusable, Forbidden) as problem:
        raise Unavailable(f"page {number} could not be read: {problem}") from None
    if page.total_pages > MAX_PAGES:
        raise Unavailable(f"the feed claims more than {MAX_PAGES:,} pages")
    return page

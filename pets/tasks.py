import logging

from celery import shared_task

from foundation.errors import Refusal
from pets import counting, files, lineups
from pets.mirror.run import run_mirror, summary

logger = logging.getLogger(__name__)


@shared_task
def mirror_feed() -> None:
    try:
        run = run_mirror()
    except Refusal as refusal:
        logger.debug("%s", refusal)
    else:
        logger.log(
            logging.WARNING if run.errors else logging.INFO, " ".join([summary(run), *run.errors[-1:]])
        )


@shared_task
def delete_unused_files() -> None:
    files.delete_unused_files()
    lineups.delete_old_lineups()


@shared_task
def count_newly_established() -> None:
    counting.count_newly_established()

from celery import shared_task

from mastery import past

# Beat starts it again every minute.
WORKS_FOR = 45


@shared_task
def count_past_rounds() -> None:
    past.catch_up(WORKS_FOR)

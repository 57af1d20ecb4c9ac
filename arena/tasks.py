from celery import shared_task

from arena import referee
from arena import sweep as sweeping


@shared_task
def judge_round(round_id: str) -> None:
    referee.judge(round_id)


@shared_task
def sweep() -> None:
    sweeping.sweep()

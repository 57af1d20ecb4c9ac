from celery import shared_task

from codexarena.models import Heartbeat


@shared_task
def heartbeat(name: str) -> None:
    Heartbeat.record(name)

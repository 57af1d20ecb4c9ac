from celery import shared_task

from pets import files


@shared_task
def delete_unused_files() -> None:
    files.delete_unused_files()

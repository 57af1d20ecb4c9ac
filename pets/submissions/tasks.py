from celery import shared_task

from pets.submissions import drafts


@shared_task
def delete_old_drafts() -> None:
    drafts.delete_old()

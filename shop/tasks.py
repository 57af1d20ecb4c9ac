from celery import shared_task

from shop.settling import settle_pending


@shared_task
def settle_pending_purchases() -> None:
    settle_pending()

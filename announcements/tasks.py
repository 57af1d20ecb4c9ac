from datetime import timedelta

from celery import shared_task
from django.db.models import Min
from django.utils import timezone

from announcements import news, sending
from announcements.models import Delivery

KEPT_FOR = timedelta(days=14)


@shared_task
def announce() -> None:
    """A webhook gets one message in each run, oldest first, which is within every service's limit."""
    news.queue_news()
    due = Delivery.objects.filter(due_at__lte=timezone.now(), webhook__is_on=True)
    for delivery_id in due.values("webhook").annotate(oldest=Min("pk")).values_list("oldest", flat=True):
        deliver.delay(delivery_id)
    if (old := Delivery.objects.filter(created_at__lt=timezone.now() - KEPT_FOR)).exists():
        old.delete()


@shared_task
def deliver(delivery_id: int) -> None:
    sending.deliver(delivery_id)

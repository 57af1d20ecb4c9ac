from datetime import timedelta

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from accounts.auth.emails import is_verified
from community import mail
from inbox.models import Notice

KEPT_FOR = timedelta(days=30)


@shared_task
def email_notices(notice_ids: list[int]) -> None:
    for notice_id in notice_ids:
        email_notice.delay(notice_id)


@shared_task(autoretry_for=(OSError,), retry_backoff=30, max_retries=4)
def email_notice(notice_id: int) -> None:
    """Never to an unconfirmed address, which may be a stranger's."""
    notice = Notice.objects.filter(pk=notice_id).select_related("player__user").first()
    if notice and (user := notice.player.user) and user.is_active and is_verified(user):
        mail.send(notice.text, f"{notice.text}\n\n{settings.SITE_URL}{notice.path}\n", user.email)


@shared_task
def delete_old_notices() -> None:
    Notice.objects.filter(sent_at__lt=timezone.now() - KEPT_FOR).delete()

"""Posts a delivery, and decides whether to try again. No outcome and no log line holds an address."""

import json
from contextlib import closing, suppress
from datetime import timedelta
from http import HTTPStatus

import httpx
from cryptography.fernet import InvalidToken
from django.conf import settings
from django.db.models import F
from django.utils import timezone

from announcements.models import Delivery, Webhook, unseal
from announcements.services import FEISHU_TOO_FAST, REQUESTS, Post

TIMEOUT = 10
# Each wait is in seconds.
RETRY_AFTER = (15, 60, 300, 900)
LONGEST_WAIT = 3600
# If its worker dies, a delivery is due again after this long.
CLAIM_LASTS = timedelta(minutes=2)
SENT = "Sent"


class NotSent(Exception):
    """`wait` is how many seconds the service asked for, or None if another try would be no use."""

    def __init__(self, why: str, wait: float | None) -> None:
        super().__init__(why)
        self.wait = wait


def deliver(delivery_id: int) -> None:
    now, row = timezone.now(), Delivery.objects.filter(pk=delivery_id)
    if not row.filter(due_at__lte=now).update(due_at=now + CLAIM_LASTS, attempts=F("attempts") + 1):
        return
    delivery = row.select_related("webhook").get()
    try:
        _post(delivery)
    except NotSent as failure:
        if failure.wait is None or delivery.attempts > len(RETRY_AFTER):
            row.update(due_at=None, outcome=f"Not sent: {failure}")
        else:
            wait = max(RETRY_AFTER[delivery.attempts - 1], min(failure.wait, LONGEST_WAIT))
            row.update(due_at=now + timedelta(seconds=wait), outcome=f"Will try again: {failure}")
    else:
        row.update(due_at=None, outcome=SENT)


def _post(delivery: Delivery) -> None:
    webhook, message = delivery.webhook, delivery.message
    if delivery.expires_at < timezone.now():
        raise NotSent("it is no longer news.", None)
    try:
        address, secret = unseal(webhook.sealed_address), unseal(webhook.sealed_secret)
    except InvalidToken:
        raise NotSent("SECRET_KEY has changed, so the address must be pasted again.", None) from None
    url = (settings.SITE_URL or webhook.site_url) + message["path"]
    seconds = int(timezone.now().timestamp())
    post = Post(
        f"msg_{delivery.pk}",
        seconds,
        address,
        secret,
        message["event"],
        message["text"],
        url,
        message["data"],
    )
    request = REQUESTS[webhook.service](post)
    request.headers["User-Agent"] = "codexarena"
    request.extensions["timeout"] = httpx.Timeout(TIMEOUT).as_dict()
    try:
        with httpx.Client() as client, closing(client.send(request, stream=True)) as reply:
            body = next(reply.iter_bytes(4096), b"")
    except httpx.HTTPError as error:
        raise NotSent(f"its server did not answer ({type(error).__name__}).", 0) from None
    _check(webhook, reply, body)


def _check(webhook: Webhook, reply: httpx.Response, body: bytes) -> None:
    why = f"its server answered {reply.status_code}."
    if reply.status_code == HTTPStatus.TOO_MANY_REQUESTS or reply.is_server_error:
        wait = reply.headers.get("Retry-After", "").partition(".")[0]
        raise NotSent(why, int(wait[:9]) + 1 if wait.isdecimal() else 0)
    if not reply.is_success:
        raise NotSent(f"{why} Check that the webhook still exists.", None)
    code = 0
    if webhook.service == Webhook.Service.FEISHU:  # It refuses with 200 too.
        with suppress(ValueError, KeyError, TypeError):
            code = int(json.loads(body)["code"])
    if code:
        why = f"Feishu answered with the code {code}. Check the bot’s security settings."
        raise NotSent(why, 0 if code == FEISHU_TOO_FAST else None)

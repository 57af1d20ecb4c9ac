"""What each chat service wants to be sent. In all of them, what people typed stays text and mentions nobody."""

import hmac
import json
import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from typing import Any

import httpx

from announcements.models import Webhook

HOSTS = {
    "discord.com": Webhook.Service.DISCORD,
    "discordapp.com": Webhook.Service.DISCORD,
    "slack.com": Webhook.Service.SLACK,
    "feishu.cn": Webhook.Service.FEISHU,
    "larksuite.com": Webhook.Service.FEISHU,
}
SECRET_PREFIX = "whsec_"
# Escaping can double it. Discord takes 2,000 characters, a section of Slack's 3,000, and Feishu 20 KB.
LONGEST_TEXT = 550
FEISHU_TOO_FAST = 11232


@dataclass(frozen=True)
class Post:
    id: str
    seconds: int
    """Since 1970."""
    address: str
    secret: str
    event: str
    text: str
    url: str
    data: dict[str, Any]


def service_at(address: str) -> Webhook.Service:
    return HOSTS.get(".".join(httpx.URL(address).host.split(".")[-2:]), Webhook.Service.PLAIN)


def for_discord(post: Post) -> httpx.Request:
    # A backslash before each mark stops Markdown, and stops a name from becoming a link.
    text = re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", post.text[:LONGEST_TEXT])
    # Without `wait`, Discord reports no error for a message that it drops.
    address = httpx.URL(post.address).copy_set_param("wait", "true")
    return httpx.Request(
        "POST", address, json={"content": f"{text}\n{post.url}", "allowed_mentions": {"parse": []}}
    )


def for_slack(post: Post) -> httpx.Request:
    text = escape(post.text[:LONGEST_TEXT], quote=False)
    blocks = [
        {"type": "section", "text": {"type": "plain_text", "text": text, "emoji": False}},
        {"type": "section", "text": {"type": "mrkdwn", "text": f"<{escape(post.url, quote=False)}>"}},
    ]
    return httpx.Request("POST", post.address, json={"text": text, "mrkdwn": False, "blocks": blocks})


def for_feishu(post: Post) -> httpx.Request:
    # Its mentions are tags such as <at>, and it has no way to escape them.
    lines = post.text[:LONGEST_TEXT].replace("<", "＜").replace(">", "＞").splitlines()
    content = [
        *([{"tag": "text", "text": line}] for line in lines),
        [{"tag": "a", "text": post.url, "href": post.url}],
    ]
    body: dict[str, Any] = {"msg_type": "post", "content": {"post": {"zh_cn": {"content": content}}}}
    if post.secret:
        signature = hmac.digest(f"{post.seconds}\n{post.secret}".encode(), b"", "sha256")
        body |= {"timestamp": str(post.seconds), "sign": b64encode(signature).decode()}
    return httpx.Request("POST", post.address, json=body)


def as_signed_json(post: Post) -> httpx.Request:
    """Signed as the Standard Webhooks specification has it."""
    body = json.dumps(
        {"version": 1, "type": post.event, "text": post.text, "url": post.url, "data": post.data}
    )
    key = b64decode(post.secret.removeprefix(SECRET_PREFIX))
    signature = hmac.digest(key, f"{post.id}.{post.seconds}.{body}".encode(), "sha256")
    headers = {
        "Content-Type": "application/json",
        "Webhook-Id": post.id,
        "Webhook-Timestamp": str(post.seconds),
        "Webhook-Signature": f"v1,{b64encode(signature).decode()}",
    }
    return httpx.Request("POST", post.address, content=body, headers=headers)


REQUESTS: dict[str, Callable[[Post], httpx.Request]] = {
    Webhook.Service.DISCORD: for_discord,
    Webhook.Service.SLACK: for_slack,
    Webhook.Service.FEISHU: for_feishu,
    Webhook.Service.PLAIN: as_signed_json,
}

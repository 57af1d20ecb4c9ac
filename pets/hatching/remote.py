"""A client for a Codex Arena site: fetching a pet from it, and publishing one to it."""

import json
import re
import time
from dataclasses import asdict, dataclass, replace
from typing import Any

import httpx

from foundation.errors import Refusal
from pets.format import Credits, Options, Package, clean_text, sha256, validate_zip
from pets.format.limits import MAX_PACKAGE_BYTES, size_text
from pets.format.locating import MANIFEST_NAME, SHEET_NAME
from pets.hatching.install import checked_id

_TIMEOUT_SECONDS = 30
_DEADLINE_SECONDS = 300


@dataclass(frozen=True)
class Fetched:
    package: Package
    hashes_checked: bool


@dataclass(frozen=True)
class Published:
    status: str
    url: str


class RemoteSite:
    """It follows no redirect, so that a token goes only to the address that its owner typed."""

    def __init__(self, url: str) -> None:
        self.url = url.strip().rstrip("/")
        if not re.match(r"https?://[^/\s]", self.url):
            raise Refusal(
                f"{url!r} is not a site's address, which starts with https:// or http://."
            )  # English

    def fetch(self, pet_id: str) -> Fetched:
        path = _pet_path(pet_id)
        listed = self._json(self._request("GET", path)).get("pet")
        if not isinstance(listed, dict):
            raise self._not_an_arena()
        report = validate_zip(self._request("GET", f"{path}/download"), Options(repair=True))
        files = (
            (MANIFEST_NAME, report.manifest_bytes, listed.get("manifestSha256")),
            (SHEET_NAME, report.sheet_bytes, listed.get("spritesheetSha256")),
        )
        for name, data, served in files:
            if served and data is not None and sha256(data) != served:
                raise Refusal(
                    f"The downloaded {name} has the SHA-256 {sha256(data)}, but the site lists "
                    f"{_shown(served)}. Nothing was installed; try again."
                )  # English
        if report.package is None:
            raise Refusal(_listed("The download is not a valid pet.", [e.message for e in report.errors]))
        # The folder is named by what was asked for, never by what the download calls itself.
        package = replace(report.package, metadata=replace(report.package.metadata, id=pet_id))
        return Fetched(package, all(served for _, _, served in files))

    def publish(
        self, manifest: bytes, sheet: bytes, token: str, stated: Credits, replaces: str = ""
    ) -> Published:
        fields = {name: value for name, value in asdict(stated).items() if value}
        body = self.ask(
            "POST",
            f"{_pet_path(replaces)}/replace" if replaces else "/api/pets",
            token,
            "/submissions/tokens",
            data={**fields, "manifest_sha256": sha256(manifest), "spritesheet_sha256": sha256(sheet)},
            files={"manifest": (MANIFEST_NAME, manifest), "spritesheet": (SHEET_NAME, sheet)},
        )
        if "status" not in body:
            raise self._not_an_arena()
        return Published(_shown(body["status"]), self._link(body))

    def ask(self, method: str, path: str, token: str, tokens_page: str, **options: Any) -> dict[str, Any]:
        if not re.fullmatch(r"[!-~]+", token):
            raise Refusal(
                f"A token is needed, in CODEXARENA_TOKEN. Make one at {self.url}{tokens_page}"
            )  # English
        return self._json(
            self._request(method, path, headers={"Authorization": f"Bearer {token}"}, **options)
        )

    def _request(self, method: str, path: str, **options: Any) -> bytes:
        try:
            with httpx.stream(method, self.url + path, timeout=_TIMEOUT_SECONDS, **options) as response:
                body = self._read(response)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise Refusal(f"Could not reach {self.url}: {str(error) or 'it timed out'}") from error  # English
        if response.has_redirect_location:
            raise Refusal(
                f"{self.url} redirects to {_shown(response.headers['location'])}. Check --site."
            )  # English
        if not response.is_success:
            raise Refusal(self._explain(response.status_code, body))
        return body

    def _read(self, response: httpx.Response) -> bytes:
        body, deadline = bytearray(), time.monotonic() + _DEADLINE_SECONDS
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > MAX_PACKAGE_BYTES:
                raise Refusal(
                    f"{self.url} sent more than the limit of {size_text(MAX_PACKAGE_BYTES)}."
                )  # English
            if time.monotonic() > deadline:
                raise Refusal(f"{self.url} took more than {_DEADLINE_SECONDS} seconds to answer.")  # English
        return bytes(body)

    def _json(self, body: bytes) -> dict[str, Any]:
        try:
            value = json.loads(body)
        except (ValueError, RecursionError):
            value = None
        if not isinstance(value, dict):
            raise self._not_an_arena()
        return value

    def _explain(self, status: int, body: bytes) -> str:
        try:
            reply = self._json(body)
        except Refusal:
            return f"{self.url} answered {status} {httpx.codes.get_reason_phrase(status)}. Check --site."
        summary, errors = _shown(reply.get("error", "")), reply.get("errors")
        findings = [each for each in errors if isinstance(each, dict)] if isinstance(errors, list) else []
        details = [*(_shown(finding.get("message", "")) for finding in findings), self._link(reply)]
        return _listed(f"{self.url} answered {status}: {summary}", [d for d in details if d not in summary])

    def _link(self, reply: dict[str, Any]) -> str:
        link = _shown(reply.get("url") or "")
        return self.url + link if link.startswith("/") else link

    def _not_an_arena(self) -> Refusal:
        return Refusal(f"{self.url} did not answer as a Codex Arena does. Check --site.")  # English


def split_page_url(text: str) -> tuple[str, str] | None:
    """The pet's id and its site, if `text` is the address of a pet's page."""
    page = re.fullmatch(r"(https?://[^/]+)/(?:pets|share)/([^/?#]+)/?(?:[?#].*)?", text)
    return (checked_id(page[2]), page[1]) if page else None


def _pet_path(pet_id: str) -> str:
    return f"/api/pets/{checked_id(pet_id)}"


def _shown(value: object) -> str:
    """A server's words, without the control characters that would steer a terminal."""
    return clean_text(str(value)[:1000])


def _listed(summary: str, details: list[str]) -> str:
    return "\n  ".join([summary, *details])

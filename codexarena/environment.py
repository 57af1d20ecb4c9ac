"""Reads settings from the environment, and refuses values that cannot be right."""

import contextlib
import os
import secrets
import tempfile
from collections.abc import Collection
from pathlib import Path
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

SWITCHES = {
    "1": True,
    "true": True,
    "yes": True,
    "on": True,
    "0": False,
    "false": False,
    "no": False,
    "off": False,
}
SHORTEST_SECRET = 32


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, default).strip()


def words(name: str, default: str = "") -> list[str]:
    return _split(text(name) or default)


def choice(name: str, default: str, allowed: Collection[str]) -> str:
    value = text(name) or default
    for option in allowed:
        if option.lower() == value.lower():
            return option
    raise ImproperlyConfigured(f"{name} is {value!r}, but must be one of: {', '.join(allowed)}.")


def switch(name: str, default: bool = False) -> bool:
    return SWITCHES[choice(name, str(default), SWITCHES)]


def count(name: str, default: int) -> int:
    value = text(name) or str(default)
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} is {value!r}, but must be a whole number, 0 or more.")
    return int(value)


def url(name: str, schemes: Collection[str], default: str = "") -> str:
    value = text(name, default).rstrip("/")
    if value and ("://" not in value or urlsplit(value).scheme not in schemes):
        # The value is left out of the message, because it may hold a password.
        raise ImproperlyConfigured(f"{name} must start with {' or '.join(f'{s}://' for s in schemes)}.")
    return value


def require(purpose: str, *names: str) -> None:
    if missing := [name for name in names if not text(name)]:
        raise ImproperlyConfigured(f"{purpose} also needs: {', '.join(missing)}.")


def secret_keys(name: str, folder: Path) -> list[str]:
    """The keys in the environment, or else in a file that is generated on first use."""
    keys = words(name) or _split(_stored_secret(folder / name.lower()))
    if not keys or any(len(key) < SHORTEST_SECRET for key in keys):
        raise ImproperlyConfigured(
            f"Each key in {name} needs at least {SHORTEST_SECRET} characters. Make one with: "
            "python3 -c 'import secrets; print(secrets.token_urlsafe(48))'"
        )
    return keys


def secret(name: str, folder: Path) -> str:
    """The secret in the environment, or else in a file that is generated on first use."""
    return text(name) or _stored_secret(folder / name.lower()).strip()


def private_folder(path: Path) -> Path:
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot create {path}: {error.strerror}. Set CODEXARENA_DATA_DIR."
        ) from None
    return path


def _stored_secret(path: Path) -> str:
    if not path.exists():
        # Linking a finished file lets processes that start together agree on one value.
        with tempfile.NamedTemporaryFile("w", dir=private_folder(path.parent)) as draft:
            draft.write(secrets.token_urlsafe(48) + "\n")
            draft.flush()
            os.fsync(draft.fileno())
            with contextlib.suppress(FileExistsError):
                path.hardlink_to(draft.name)
    return path.read_text("utf-8-sig")


def _split(value: str) -> list[str]:
    return value.replace(",", " ").split()

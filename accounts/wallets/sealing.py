"""Authenticated encryption of wallet secrets under WALLET_ENCRYPTION_KEYS.

A sealed secret is `v1:<key id>:<base64url of nonce and ciphertext>`, by AES-256-GCM. It opens only
with the `context` that it was sealed with.
"""

import base64
import os

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from django.conf import settings
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_variables

from foundation.errors import Refusal

NONCE_BYTES = 12


class WalletLocked(Refusal):
    def __init__(self, message: str) -> None:
        super().__init__(message, status=503)


def newest_prefix() -> str:
    """How every secret that is sealed under the newest key begins."""
    return _prefix(settings.WALLET_ENCRYPTION_KEYS[0])


@sensitive_variables()
def seal(secret: bytes, context: str) -> str:
    nonce = os.urandom(NONCE_BYTES)
    ciphertext = _cipher(settings.WALLET_ENCRYPTION_KEYS[0]).encrypt(nonce, secret, context.encode())
    return newest_prefix() + base64.urlsafe_b64encode(nonce + ciphertext).decode()


@sensitive_variables()
def unseal(sealed: str, context: str) -> bytes:
    key = next((key for key in settings.WALLET_ENCRYPTION_KEYS if sealed.startswith(_prefix(key))), None)
    if key is None:
        raise WalletLocked(
            _(
                "This wallet cannot be unlocked: the key that encrypted it is missing from the site's "
                "WALLET_ENCRYPTION_KEYS. Its money is untouched."
            )
        )
    try:
        body = base64.urlsafe_b64decode(sealed.removeprefix(_prefix(key)))
        return _cipher(key).decrypt(body[:NONCE_BYTES], body[NONCE_BYTES:], context.encode())
    except (InvalidTag, ValueError):
        raise WalletLocked(
            _(
                "This wallet cannot be unlocked: its stored secret is damaged, or belongs to another account. "
                "Its money is untouched."
            )
        ) from None


def _prefix(key: str) -> str:
    return f"v1:{_derive(key, 'id', 4).hex()}:"


def _cipher(key: str) -> AESGCM:
    return AESGCM(_derive(key, "cipher", 32))


def _derive(key: str, purpose: str, length: int) -> bytes:
    info = f"codexarena wallet v1 {purpose}".encode()
    return HKDF(SHA256(), length, salt=None, info=info).derive(key.encode())

from typing import Any

from django.conf import settings
from django.core.checks import Error
from solders.pubkey import Pubkey


def check_treasury(**kwargs: Any) -> list[Error]:
    if not settings.SOLANA_RPC_URL:
        return []
    try:
        Pubkey.from_string(settings.SOLANA_TREASURY_ADDRESS)
    except ValueError:
        # The value is left out, in case it is a secret key that was pasted by mistake.
        message = (
            "With SOLANA_RPC_URL, SOLANA_TREASURY_ADDRESS must be the base58 address that payments go to."
        )
        return [Error(message, id="accounts.E001")]
    return []

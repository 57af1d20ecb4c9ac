"""Why a purchase failed or is still pending. It is stored in English, and translated when it is shown."""

from django.utils.translation import gettext, gettext_noop

from accounts.wallets.networks import Network

EXPIRED = gettext_noop("The transfer expired before the network took it.")
NOT_CONNECTED = gettext_noop("The site is not connected to %(network)s at present.")
FAILED = gettext_noop("The transfer failed: %(reason)s.")
# The reasons that `accounts.chain.transfers.explain` has words for. Any other is quoted as the node gave it.
KNOWN_FAILURES = (
    gettext_noop("The transfer failed: the wallet held too little."),
    gettext_noop("The transfer failed: it would have left an account under Solana's rent-exempt minimum."),
)


def translated(problem: str, network: Network) -> str:
    if _filling(NOT_CONNECTED, "network", problem):
        return gettext(NOT_CONNECTED) % {"network": network.name}
    if problem not in KNOWN_FAILURES and (reason := _filling(FAILED, "reason", problem)):
        return gettext(FAILED) % {"reason": reason}
    return gettext(problem)


def _filling(sentence: str, placeholder: str, problem: str) -> str:
    """What stands for the placeholder in `problem`, which is empty if that is another sentence."""
    before, after = sentence.split(f"%({placeholder})s")
    return problem.removeprefix(before).removesuffix(after) if problem.startswith(before) else ""

from dataclasses import dataclass

from django.utils.translation import gettext, gettext_noop


@dataclass(frozen=True)
class Network:
    """`tag` is stored with every purchase, grant and balance."""

    tag: str
    english_name: str
    english_unit: str
    explorer_query: str | None = None

    @property
    def name(self) -> str:
        return gettext(self.english_name) % {"tag": self.tag[:6]}

    @property
    def unit(self) -> str:
        return gettext(self.english_unit)

    @property
    def is_local(self) -> bool:
        return self == LOCAL

    @property
    def is_mainnet(self) -> bool:
        return self == MAINNET

    @property
    def faucet_url(self) -> str:
        """Where a player can ask for test SOL themselves, under a limit of their own."""
        return "https://faucet.solana.com" if self in (DEVNET, TESTNET) else ""

    def explorer_url(self, signature: str) -> str:
        if self.explorer_query is None:
            return ""
        return f"https://explorer.solana.com/tx/{signature}{self.explorer_query}"


LOCAL = Network("local", gettext_noop("Play money"), gettext_noop("play SOL"))
MAINNET = Network("mainnet", gettext_noop("Solana mainnet"), "SOL", "")
DEVNET = Network("devnet", gettext_noop("Solana devnet"), gettext_noop("devnet SOL"), "?cluster=devnet")
TESTNET = Network("testnet", gettext_noop("Solana testnet"), gettext_noop("testnet SOL"), "?cluster=testnet")

PUBLIC_CLUSTERS = {
    "5eykt4UsFv8P8NJdTREpY1vzqKqZKvdpKuc147dw2N9d": MAINNET,
    "EtWTRABZaYq6iMfeYKouRu166VU2xqa1wcaWoxPkrZBG": DEVNET,
    "4uhcVJyU9pJkvQyS88uRDiswHXSCkY3zQawwpjk2NsNY": TESTNET,
}


def network_tagged(tag: str) -> Network:
    """A cluster that is not a public one is tagged with its genesis hash."""
    known = {network.tag: network for network in (LOCAL, *PUBLIC_CLUSTERS.values())}
    return known.get(tag) or Network(tag, gettext_noop("Private cluster %(tag)s"), gettext_noop("test SOL"))


def network_with_genesis(genesis_hash: str) -> Network:
    return PUBLIC_CLUSTERS.get(genesis_hash) or network_tagged(genesis_hash)

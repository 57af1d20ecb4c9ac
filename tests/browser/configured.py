"""A site as an operator would configure it: Google, GitHub and a Solana node, all stand-ins on loopback."""

from contextlib import contextmanager

from solders.pubkey import Pubkey

from harness.site import Site
from tests.accounts.github import GitHub
from tests.accounts.google import CLIENT_ID, CLIENT_SECRET, Google


@contextmanager
def configured_site(folder, node):
    with (
        Google() as google,
        GitHub() as github,
        Site(
            folder,
            DJANGO_SETTINGS_MODULE="tests.accounts.google_settings",
            GOOGLE_STAND_IN=google.url,
            GOOGLE_CLIENT_ID=CLIENT_ID,
            GOOGLE_CLIENT_SECRET=CLIENT_SECRET,
            GITHUB_STAND_IN=github.url,
            GITHUB_CLIENT_ID=CLIENT_ID,
            GITHUB_CLIENT_SECRET=CLIENT_SECRET,
            SOLANA_RPC_URL=node.url,
            SOLANA_TREASURY_ADDRESS=str(Pubkey.new_unique()),
        ) as site,
    ):
        site.wait_until_stocked()
        yield site

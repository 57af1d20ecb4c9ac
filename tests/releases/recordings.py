"""Where `record.py` keeps each release, and the secrets of the sites that it makes."""

from pathlib import Path

FOLDER = Path(__file__).parent
RELEASES = sorted(path.parent for path in FOLDER.glob("*/embedded.tar.xz"))
(SURFACE,) = FOLDER.glob("*/surface.yaml")

# They protect nothing but the made-up accounts in these recordings.
KEYS = {
    "SECRET_KEY": "test-only-secret-key-of-the-recorded-sites",
    "WALLET_ENCRYPTION_KEYS": "test-only-wallet-key-of-the-recorded-sites",
}

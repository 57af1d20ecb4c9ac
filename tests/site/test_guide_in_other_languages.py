"""Text that is put together in code, or stored, reaches its reader in their language."""

import pytest
from django.utils import translation

from accounts.wallets.networks import DEVNET
from foundation.concurrency import Busy
from foundation.ratelimit import TooFast
from mastery import experience
from shop import problems


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("language", "heading", "luck"), [("es", "Cómo funciona", "de suerte"), ("zh-hans", "玩法说明", "运气")]
)
def test_the_guide_is_translated(client, language, heading, luck):
    page = client.get("/docs", headers={"Accept-Language": language}).text
    assert f"<h1>{heading}</h1>" in page
    assert luck in page
    assert "from level" not in page


def test_only_english_names_what_was_limited():
    assert str(TooFast("rooms", 30)) == "Too many rooms. Try again in 30 seconds."
    with translation.override("es"):
        assert str(TooFast("rooms", 130)).endswith("en 3 minutos.")
        assert "rooms" not in str(TooFast("rooms", 30))
        assert str(Busy("pictures")).startswith("El sitio está ocupado.")


@pytest.mark.parametrize(
    "stored",
    [
        problems.EXPIRED,
        problems.NOT_CONNECTED % {"network": "Solana devnet"},
        problems.FAILED % {"reason": "the runtime reported 100%"},
        *problems.KNOWN_FAILURES,
    ],
)
def test_a_purchases_problem_is_translated_when_it_is_shown(stored):
    assert problems.translated(stored, DEVNET) == stored
    with translation.override("es"):
        assert not problems.translated(stored, DEVNET).startswith("The")


def test_a_stored_note_on_experience_keeps_its_figure():
    assert experience.translated(experience.HAD_ENOUGH) == experience.HAD_ENOUGH
    with translation.override("es"):
        assert f"hasta {experience.A_DAY} de experiencia" in experience.translated(experience.HAD_ENOUGH)
        assert experience.translated("") == ""

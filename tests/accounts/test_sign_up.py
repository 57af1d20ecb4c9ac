import pytest

from accounts.models import User
from harness.factories import make_pet
from tests.accounts.pages import sign_up

pytestmark = pytest.mark.django_db


def test_a_new_account_gets_a_wallet_and_five_different_common_pets(client):
    for _ in range(8):
        make_pet()
    assert sign_up(client).url == "/play"
    user = User.objects.get()
    assert user.handle == "Newt"
    assert user.wallet.pubkey.is_on_curve()
    assert len({owned.pet_id for owned in user.collection.all()}) == user.collection.count() == 5
    assert {owned.rarity for owned in user.collection.all()} == {"common"}


def test_an_invite_link_survives_switching_between_sign_in_and_sign_up(client):
    assert 'href="/auth/signup?next=%2Fplay%2FABCD"' in client.get("/auth?next=/play/ABCD").text
    page = client.get("/auth/signup?next=/play/ABCD").text
    assert 'href="/auth?next=%2Fplay%2FABCD"' in page
    assert 'name="next" value="/play/ABCD"' in page
    assert sign_up(client, next="/play/ABCD").url == "/play/ABCD"


@pytest.mark.parametrize(
    "handle", ["a b c", "../x", "a/b", "<b>hi", "ab", "x" * 21, "аlice", "-dash", "Ad_min", "ALICE"]
)
def test_a_handle_that_is_unsafe_reserved_or_taken_is_refused(client, alice, handle):
    assert list(sign_up(client, handle).context["form"].errors) == ["username"]
    assert User.objects.count() == 1

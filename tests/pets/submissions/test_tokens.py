from pets.models import ApiToken
from pets.submissions import tokens
from tests.support.submitting import signed_in


def test_a_secret_is_shown_once_and_stored_only_as_a_hash(alice):
    artist = signed_in(alice)
    made = artist.post("/submissions/tokens", {"name": "Laptop"}, follow=True)
    secret = made.context["secret"]
    assert secret in made.text
    assert "no-store" in made["Cache-Control"]
    assert tokens.owner_of(secret) == alice
    assert secret not in artist.get("/submissions/tokens").text
    assert secret[4:-4] not in str(ApiToken.objects.values().get())
    assert ApiToken.objects.get().last_used_at


def test_only_its_owner_revokes_a_token(alice, bob):
    secret = tokens.issue(alice, "Laptop")
    path = f"/submissions/tokens/{ApiToken.objects.get().pk}/revoke"
    signed_in(bob).post(path)
    assert tokens.owner_of(secret) == alice
    signed_in(alice).post(path)
    assert tokens.owner_of(secret) is None


def test_the_number_of_tokens_and_their_names_are_limited(alice):
    artist = signed_in(alice)
    assert "the limit is 40" in artist.post("/submissions/tokens", {"name": "x" * 41}).text
    for _ in range(tokens.MAX_TOKENS):
        tokens.issue(alice, "")
    assert "Revoke one first" in artist.post("/submissions/tokens", {"name": "One more"}).text
    assert ApiToken.objects.count() == tokens.MAX_TOKENS

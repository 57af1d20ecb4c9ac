import pytest
from django.db.models import Sum

from arena.models import Round
from harness.factories import make_pet
from moderation.models import AuditEntry
from tests.support.rankings import play, ratings
from tests.support.rooms import room_of, win
from tests.support.submitting import signed_in


@pytest.fixture
def wins(alice, bob):
    """Two for Alice and one for Bob."""
    for _ in range(5):
        make_pet()
    room = room_of(alice, bob)
    return [win(room, alice, winner=each) for each in (alice, alice, bob)]


def totals(user):
    user.refresh_from_db()
    assert user.ledger.aggregate(Sum("amount"), Sum("wins")) == {
        "amount__sum": user.points,
        "wins__sum": user.wins,
    }
    return user.points, user.wins


def void(browser, round_, reason="Arranged with a spare account"):
    return browser.post(f"/admin/arena/round/void/?ids={round_.pk}", {"reason": reason}, follow=True)


def test_a_moderator_finds_a_players_rounds_and_voids_one(desk, wins, alice, bob, committed, mailoutbox):
    assert desk.get("/admin/arena/round/", {"q": "ALICE"}).text.count("round/void/?ids=") == 3
    with committed():
        assert "Voided: Round" in void(desk, wins[0]).text
    assert (totals(alice), totals(bob)) == ((100, 1), (100, 1))
    assert alice.ledger.count() == 3
    assert AuditEntry.objects.filter(action="round_voided", account=alice).exists()
    assert "Arranged with a spare account" in mailoutbox[0].body
    assert "has no result to void" in void(desk, wins[0]).text
    assert totals(alice) == (100, 1)


def test_voiding_an_accounts_wins_leaves_its_losses_standing(desk, wins, alice, bob, committed):
    with committed():
        desk.post(f"/admin/accounts/user/void-wins/?ids={alice.pk}", {"reason": "Farming"})
    assert (totals(alice), totals(bob)) == ((0, 0), (100, 1))
    assert list(Round.objects.filter(status=Round.Status.JUDGED)) == [wins[2]]


def test_it_takes_a_reason_and_the_right_to_void(desk, wins, alice, bob):
    assert "This field is required" in void(desk, wins[0], reason="").text
    void(signed_in(bob), wins[0])
    assert totals(alice) == (200, 2)


def test_a_moderator_cannot_void_a_win_of_staff(desk, wins, alice):
    alice.is_staff = True
    alice.save()
    assert "a superuser must decide" in void(desk, wins[0]).text
    assert totals(alice) == (200, 2)


def test_voiding_a_rated_round_takes_its_ratings_back(desk, alice, bob, committed):
    play(alice, bob)
    before, arranged = ratings(), play(bob, alice)
    assert ratings() != before
    with committed():
        void(desk, arranged)
    assert ratings() == before

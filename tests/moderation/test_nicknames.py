from arena.models import Player
from moderation.models import AuditEntry
from tests.support.rankings import play
from tests.support.rooms import enter, make_visitor, message, room_of
from tests.support.submitting import signed_in
from tests.support.tournaments import make_tournament

PAGE = "/admin/arena/player/"


def test_a_nickname_leaves_rooms_tournaments_and_the_replays_of_visitors_who_have_gone(
    desk, client, alice, pets
):
    replay = play(alice, make_visitor("Rude"), rated=False).get_absolute_url()
    Player.objects.filter(nickname="Rude").delete()
    assert "Rude" in desk.get(f"{PAGE}?q=~rud").text
    room, again = room_of(alice), make_visitor("Rude")
    enter(room, again)
    tournament = make_tournament(alice, [again])

    assert desk.post(PAGE, {"old": "~Rude", "new": "Polite"}).status_code == 302
    for shown in (
        client.get(replay).text,
        client.get(tournament.get_absolute_url()).text,
        str(message(room)),
    ):
        assert ("~Polite" in shown, "Rude" in shown) == (True, False)
    assert AuditEntry.objects.first().subject == "Rude"


def test_it_takes_a_moderator_a_known_nickname_and_an_allowed_one(desk, alice):
    make_visitor("Rude")
    assert "Nobody has the nickname" in desk.post(PAGE, {"old": "Nobody", "new": "Polite"}).text
    assert "handle of an account" in desk.post(PAGE, {"old": "Rude", "new": "alice"}).text
    alice.is_staff = True
    alice.save()
    assert signed_in(alice).post(PAGE, {"old": "Rude", "new": "Polite"}).status_code == 403

"""Reports on the names in tournaments, and hiding them."""

import pytest

from moderation.models import AuditEntry
from tests.support.tournaments import make_tournament, open_matches, play_out, standing, started
from tournaments import entering
from tournaments.models import Entry, NameReport, Tournament

pytestmark = pytest.mark.usefixtures("pets")
REPORTS, TOURNAMENTS = "/admin/tournaments/namereport/", "/admin/tournaments/tournament/"


def report(client, tournament, entry=0):
    assert (
        "Thank you."
        in client.post(f"{tournament.get_absolute_url()}/report", {"id": entry}, follow=True).text
    )
    return NameReport.objects.latest("pk")


def test_upholding_a_report_on_its_name_hides_and_stops_a_tournament(
    desk, client, alice, committed, mailoutbox
):
    tournament = started(alice, 4)
    Tournament.objects.update(name="<i>rude</i>")
    filed = report(client, tournament)
    assert report(client, tournament) == filed
    assert "<b>1</b> Name reports" in desk.get("/admin/").text
    for path in ("/admin/", REPORTS, f"{REPORTS}{filed.pk}/change/", f"{REPORTS}uphold/?ids={filed.pk}"):
        page = desk.get(path).text
        assert ("&lt;i&gt;rude" in page, "<i>rude" in page) == (True, False)
    with committed():
        desk.post(f"{REPORTS}uphold/?ids={filed.pk}", {"reason": "The name is an insult"})
    page = tournament.get_absolute_url()
    for path in (page, f"{page}/preview.png", f"{page}/calendar.ics", f"/api{page}"):
        assert client.get(path).status_code == 404
    assert page not in client.get("/tournaments").text
    assert (open_matches(tournament), NameReport.objects.open().count()) == ([], 0)
    assert (mailoutbox[0].to, "The name is an insult" in mailoutbox[0].body) == ([alice.email], True)
    assert AuditEntry.objects.get(account=alice).action == "tournament_hidden"


def test_a_hidden_tournaments_trophy_goes_and_comes_back_with_it(desk, alice):
    tournament = started(alice, 4)
    play_out(tournament)
    for decision, trophies in (("hide", 0), ("show", 1)):
        desk.post(f"{TOURNAMENTS}{decision}/?ids={tournament.pk}", {"reason": "Checked"})
        assert Entry.objects.trophies().count() == trophies


def test_a_visitors_hidden_name_leaves_the_page_and_the_replays(desk, client, alice):
    tournament = started(alice, 4)
    play_out(tournament)
    rude, polite = (tournament.entries.get(nickname=name) for name in ("P1", "P2"))
    desk.post(f"{REPORTS}uphold/?ids={report(client, tournament, rude.pk).pk}", {"reason": "Insult"})
    desk.post(f"{REPORTS}dismiss/?ids={report(client, tournament, polite.pk).pk}")
    page = client.get(tournament.get_absolute_url()).text
    assert ("~P1" in page, "~P2" in page) == (False, True)
    assert "~P1" not in client.get(rude.player.fights.first().round.get_absolute_url()).text
    assert not NameReport.objects.open().exists()


def test_withdrawing_erases_neither_a_report_nor_the_hiding_of_a_name(desk, client, alice):
    tournament = make_tournament(alice, 1)
    entry = tournament.entries.get()
    filed = report(client, tournament, entry.pk)
    entering.withdraw(tournament.pk, entry.player)
    assert standing(tournament, entry.player)["state"] == "watching"
    assert Tournament.objects.with_entrant_counts().get().entrant_count == 0
    desk.post(f"{REPORTS}uphold/?ids={filed.pk}", {"reason": "The name is an insult"})
    assert entering.enter(tournament.pk, entry.player).name_is_hidden
    assert standing(tournament, entry.player)["state"] == "entered"

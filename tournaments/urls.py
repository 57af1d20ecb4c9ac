from django.urls import include, path

from chat.views import report_line
from tournaments.views import actions, leagues, pages, sharing

app_name = "tournaments"
of_one = [
    path("watch", pages.watch, name="watch"),
    path("edit", pages.edit, name="edit"),
    path("enter", actions.enter, name="enter"),
    path("pet", actions.choose_pet, name="choose_pet"),
    path("withdraw", actions.withdraw, name="withdraw"),
    path("report", actions.report, name="report"),
    path("start", actions.start, name="start"),
    path("remove", actions.remove, name="remove"),
    path("repeat", actions.repeat, name="repeat"),
    path("cancel", actions.cancel, name="cancel"),
    path("again", leagues.run_again, name="again"),
    path("calendar.ics", sharing.calendar_file, name="calendar"),
    path("qr.svg", sharing.qr_code, name="qr_code"),
    path("preview.png", sharing.preview, name="preview"),
]
urlpatterns = [
    path("tournaments", pages.tournament_list, name="list"),
    path("tournaments/new", pages.create, name="create"),
    path("tournaments/chat-report", report_line, name="report_line"),
    path("tournaments/<slug:tournament_id>", pages.page, name="page"),
    path("tournaments/<slug:tournament_id>/", include(of_one)),
    path("leagues/<slug:league_id>", leagues.league, name="league"),
    path("leagues/<slug:league_id>/end", leagues.end, name="end_league"),
]

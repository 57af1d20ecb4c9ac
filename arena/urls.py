from django.urls import path

from arena.views import leaderboard, practice, replays, rooms

app_name = "arena"
urlpatterns = [
    path("play", rooms.lobby, name="lobby"),
    path("play/rooms", rooms.public_rooms, name="public_rooms"),
    path("play/join", rooms.join, name="join"),
    path("play/<str:code>", rooms.room, name="room"),
    path("practice", practice.practice, name="practice"),
    path("rounds/<str:round_id>", replays.replay, name="replay"),
    path("leaderboard", leaderboard.leaderboard, name="leaderboard"),
]

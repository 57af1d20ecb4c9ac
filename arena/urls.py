from django.urls import path

from arena import leaderboard, practice, views

app_name = "arena"
urlpatterns = [
    path("play", views.lobby, name="lobby"),
    path("play/rooms", views.public_rooms, name="public_rooms"),
    path("play/join", views.join, name="join"),
    path("play/<str:code>", views.room, name="room"),
    path("practice", practice.practice, name="practice"),
    path("rounds/<str:round_id>", views.replay, name="replay"),
    path("leaderboard", leaderboard.leaderboard, name="leaderboard"),
]

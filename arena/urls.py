from django.urls import path

from arena.views import leaderboard, picker, practice, replays, room_list, rooms

app_name = "arena"
urlpatterns = [
    path("play", rooms.lobby, name="lobby"),
    path("play/rooms", room_list.public_rooms, name="public_rooms"),
    path("play/pets", picker.pet_choices, name="pet_choices"),
    path("play/join", rooms.join, name="join"),
    path("play/<str:code>", rooms.room, name="room"),
    path("play/<str:code>/sign-up", rooms.sign_up, name="sign_up"),
    path("practice", practice.practice, name="practice"),
    path("rounds/<str:round_id>", replays.replay, name="replay"),
    path("leaderboard", leaderboard.leaderboard, name="leaderboard"),
]

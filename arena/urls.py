from django.urls import path

from arena.views import leaderboard, picker, practice, previews, replays, room_list, rooms

app_name = "arena"
urlpatterns = [
    path("play", rooms.lobby, name="lobby"),
    path("play/rooms", room_list.public_rooms, name="public_rooms"),
    path("play/pets", picker.pet_choices, name="pet_choices"),
    path("play/join", rooms.join, name="join"),
    path("play/<str:code>", rooms.room, name="room"),
    path("play/<str:code>/sign-up", rooms.sign_up, name="sign_up"),
    path("play/<str:code>/qr.svg", previews.invite_qr_code, name="invite_qr_code"),
    path("play/<str:code>/preview.png", previews.invite_preview, name="invite_preview"),
    path("practice", practice.practice, name="practice"),
    path("rounds/<str:round_id>", replays.replay, name="replay"),
    path("rounds/<str:round_id>/preview.png", previews.replay_preview, name="replay_preview"),
    path("leaderboard", leaderboard.leaderboard, name="leaderboard"),
]

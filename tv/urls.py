from django.urls import path

from tv import views

app_name = "tv"
urlpatterns = [
    path("tv", views.site, name="site"),
    path("tv/now", views.site_now, name="site_now"),
    path("tv/qr.svg", views.site_qr_code, name="site_qr_code"),
    path("tv/ladder", views.ladder_fight, name="ladder"),
    path("play/<str:code>/tv", views.room, name="room"),
    path("play/<str:code>/tv/now", views.room_now, name="room_now"),
    path("tournaments/<slug:tournament_id>/tv", views.tournament, name="tournament"),
    path("tournaments/<slug:tournament_id>/tv/now", views.tournament_now, name="tournament_now"),
]

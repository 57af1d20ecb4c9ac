from django.urls import path

from rankings import views

app_name = "rankings"
urlpatterns = [
    path("leaderboard/week", views.week, name="week"),
    path("leaderboard/season", views.season, name="season"),
    path("leaderboard/rating", views.rating, name="rating"),
    path("leaderboard/seasons", views.seasons, name="seasons"),
    path("leaderboard/seasons/<str:month>", views.archive, name="archive"),
]

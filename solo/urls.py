from django.urls import path

from solo.views import daily, gauntlet

app_name = "solo"
urlpatterns = [
    path("gauntlet", gauntlet.map_page, name="gauntlet"),
    path("gauntlet/<str:slug>", gauntlet.stage_page, name="stage"),
    path("daily", daily.today, name="daily"),
    path("daily/archive", daily.archive, name="archive"),
    path("daily/<str:day>", daily.of_day, name="past_daily"),
]

from django.urls import path

from solo.views import daily, gauntlet, lesson

app_name = "solo"
urlpatterns = [
    path("lesson", lesson.page, name="lesson"),
    path("gauntlet", gauntlet.map_page, name="gauntlet"),
    path("gauntlet/<str:slug>", gauntlet.stage_page, name="stage"),
    path("daily", daily.today, name="daily"),
    path("daily/archive", daily.archive, name="archive"),
    path("daily/<str:day>", daily.of_day, name="past_daily"),
]

from django.urls import path

from solo.views import daily, gauntlet, lesson, runs

app_name = "solo"
urlpatterns = [
    path("lesson", lesson.page, name="lesson"),
    path("gauntlet", gauntlet.map_page, name="gauntlet"),
    path("gauntlet/<str:slug>", gauntlet.stage_page, name="stage"),
    path("gauntlet/<slug:slug>/runs", runs.start, name="start_run"),
    path("runs/<slug:run_id>", runs.run, name="run"),
    path("daily", daily.today, name="daily"),
    path("daily/archive", daily.archive, name="archive"),
    path("daily/<str:day>", daily.of_day, name="past_daily"),
]

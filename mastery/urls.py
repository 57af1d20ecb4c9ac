from django.urls import path

from mastery import views

app_name = "mastery"
urlpatterns = [path("rounds/<slug:round_id>/earned", views.earned, name="earned")]

from django.urls import path

from pets import sprites

app_name = "pets"
urlpatterns = [
    path("sprites.css", sprites.stylesheet, name="sprites_css"),
]

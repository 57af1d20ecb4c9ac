from django.urls import include, path, re_path

from pets import sprites
from pets.api import api
from pets.views import media

pages = [
    path("sprites.css", sprites.stylesheet, name="sprites_css"),
    re_path(r"^media/pets/(?P<field>sheet|strip|battle_sheet)/(?P<filename>[\w.-]+)$", media.media),
]
urlpatterns = [path("", include((pages, "pets"))), path("api/", api.urls)]

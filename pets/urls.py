from django.urls import include, path, re_path

from pets import sprites
from pets.api import api
from pets.views import downloads, media, pet

pages = [
    path("pets", pet.catalogue, name="catalogue"),
    path("pets/<slug:slug>", pet.pet_page, name="pet"),
    path("pets/<slug:slug>/like", pet.like, name="like"),
    path("pets/<slug:slug>/download", downloads.download, name="download"),
    path("pets/<slug:slug>/pet.json", downloads.manifest, name="manifest"),
    path("pets/<slug:slug>/spritesheet.webp", downloads.sheet, name="sheet"),
    path("pets/<slug:slug>/preview.png", downloads.preview, name="preview"),
    path("pets/<slug:slug>/poster.webp", downloads.poster, name="poster"),
    path("share/<slug:slug>", pet.share, name="share"),
    path("sprites.css", sprites.stylesheet, name="sprites_css"),
    re_path(
        r"^media/pets/(?P<field>sheet|strip|battle_sheet)/(?P<filename>[\w.-]+)$", media.media, name="media"
    ),
]
urlpatterns = [path("", include((pages, "pets"))), path("api/", api.urls)]

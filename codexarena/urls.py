from django.contrib import admin
from django.templatetags.static import static
from django.urls import include, path
from django.views.generic import RedirectView
from django.views.i18n import set_language

from brains import api as brains_api
from codexarena import cards, error_pages, guide, health, languages, rounds_api, views
from pets.api import api
from rankings import api as rankings_api
from tournaments import api as tournaments_api

# Before `pets.urls` is included, which fixes the API's routes.
api.add_router("", rankings_api.router)
api.add_router("", rounds_api.router)
api.add_router("", tournaments_api.router)
api.add_router("", brains_api.router)

urlpatterns = [
    path("", views.home, name="home"),
    path("docs", guide.guide, name="docs"),
    path("docs/stats", guide.calculator, name="docs_stats"),
    path("favicon.ico", RedirectView.as_view(url=static("img/logo.svg")), name="favicon"),
    path("language", set_language, name="set_language"),
    path("words/<slug:language>.js", languages.words, name="words"),
    path("healthz", health.healthz, name="healthz"),
    path("livez", health.livez, name="livez"),
    path("metrics", health.metrics, name="metrics"),
    path("players/<str:handle>", views.player, name="player"),
    path("players/<str:handle>/card.svg", cards.player, name="player_card"),
    path("pets/<slug:slug>/card.svg", cards.pet, name="pet_card"),
    path("brains/<slug:brain_id>/card.svg", cards.brain, name="brain_card"),
    path("llms.txt", views.llms, name="llms"),
    path("", include("community.urls")),
    path("", include("tv.urls")),
    path("", include("moderation.urls")),
    path("", include("pets.submissions.urls")),
    path("", include("pets.hatching.urls")),
    path("", include("pets.urls")),
    path("", include("accounts.urls")),
    path("", include("shop.urls")),
    path("", include("arena.urls")),
    path("", include("rankings.urls")),
    path("", include("solo.urls")),
    path("", include("mastery.urls")),
    path("", include("chat.urls")),
    path("", include("inbox.urls")),
    path("", include("tournaments.urls")),
    path("", include("brains.urls")),
    path("admin/", admin.site.urls),
]

handler400 = error_pages.bad_request
handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler500 = error_pages.server_error

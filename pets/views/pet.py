"""The catalogue, a pet's page, and what can be fetched or done from it."""

from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import pgettext_lazy
from django.views.decorators.http import require_POST, require_safe

from foundation.ratelimit import RateLimit, visitor
from pets import counting
from pets.catalogue import Filters, facets, find_pets, pets_are_arriving
from pets.format.animations import COLUMNS, ROWS_BY_VERSION
from pets.forms import CatalogueForm
from pets.install_commands import install_link, powershell_command, shell_command
from pets.links import site_url
from pets.models import Engagement, Pet
from pets.templatetags.pet_tags import CARD_FIELDS

LIKES = RateLimit("likes", allowed=120, seconds=60)
ANIMATION_TITLES = {
    "idle": pgettext_lazy("animation", "idle"),
    "running-right": pgettext_lazy("animation", "running-right"),
    "running-left": pgettext_lazy("animation", "running-left"),
    "waving": pgettext_lazy("animation", "waving"),
    "jumping": pgettext_lazy("animation", "jumping"),
    "failed": pgettext_lazy("animation", "failed"),
    "waiting": pgettext_lazy("animation", "waiting"),
    "running": pgettext_lazy("animation", "running"),
    "review": pgettext_lazy("animation", "review"),
}


@require_safe
def catalogue(request: HttpRequest) -> HttpResponse:
    form, offered = CatalogueForm(request.GET), facets()
    pets = find_pets(form.filters, form.order).only(*CARD_FIELDS)
    context = {
        "page": Paginator(pets, form.page_size).get_page(request.GET.get("page")),
        "filters": form.filters,
        "is_filtered": form.filters != Filters(),
        "menus": form.menus(offered),
        "tag_links": form.tag_links(offered),
        "arriving": pets_are_arriving(),
    }
    return render(request, "pets/catalogue.html", context)


def visible_pet(request: HttpRequest, slug: str) -> Pet:
    pet = get_object_or_404(Pet.objects.select_related("publisher"), slug=slug)
    if not pet.is_visible_to(request.user):
        raise Http404
    return pet


@require_safe
def pet_page(request: HttpRequest, slug: str) -> HttpResponse:
    pet, site = visible_pet(request, slug), site_url(request)
    if request.method == "GET":
        pet = counting.count_request(request, pet, Engagement.Kind.VIEW)
    context = {
        "pet": pet,
        "site_url": site,
        "animations": ANIMATION_TITLES.items(),
        "sheet_columns": COLUMNS,
        "sheet_rows": ROWS_BY_VERSION[pet.sheet_version],
        "liked": counting.has_counted(pet, request.user, Engagement.Kind.LIKE),
        "like_note": counting.like_note(pet, request.user),
        "install_link": install_link(pet, site),
        "shell_command": shell_command(pet, site),
        "powershell_command": powershell_command(pet, site),
    }
    response = render(request, "pets/pet.html", context)
    if not pet.is_public:
        response["Cache-Control"] = "private, no-store"
    return response


@require_POST
def like(request: HttpRequest, slug: str) -> HttpResponse:
    """The form says which way, so that sending it twice does not undo it."""
    pet = get_object_or_404(Pet.objects.public(), slug=slug)
    if not request.user.is_authenticated:
        return redirect_to_login(pet.get_absolute_url())
    LIKES.spend(visitor(request))
    if request.POST.get("liked") == "no":
        counting.unlike(pet, request.user)
    else:
        counting.count_request(request, pet, Engagement.Kind.LIKE)
    return redirect(pet)


@require_safe
def share(request: HttpRequest, slug: str) -> HttpResponse:
    """The feed's address for a pet's page, which a site that mirrors this one links to."""
    return redirect(visible_pet(request, slug))

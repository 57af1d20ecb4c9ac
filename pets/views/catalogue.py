from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from pets.catalogue import Filters, facets, find_pets, pets_are_arriving
from pets.forms import CatalogueForm
from pets.templatetags.pet_tags import CARD_FIELDS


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

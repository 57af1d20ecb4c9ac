"""The pet picker of the lobby and of a room: one page of somebody's own pets, or of those to borrow."""

from typing import Any

from django import forms
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.collection.fighters import fighter_of
from accounts.models import OwnedPet, User
from pets import search
from pets.catalogue import Filters, find_pets
from pets.models import Pet

PER_PAGE = 10
BORROW = "borrow:"
"""A choice is an owned pet's id, or this and a slug."""


class ChoiceForm(forms.Form):
    """What a form that holds the picker posts."""

    pet = forms.RegexField(rf"^([1-9][0-9]{{0,17}}|{BORROW}[-\w]+)$", required=False, strip=True)

    @property
    def choice(self) -> dict[str, Any]:
        owned, _, borrow = self.cleaned_data["pet"].partition(BORROW)
        return {"owned_pet_id": int(owned) if owned else None, "borrow": borrow}


class PickerForm(forms.Form):
    source = forms.ChoiceField(required=False, choices=[("own", "own"), ("borrow", "borrow")])
    q = forms.CharField(required=False)


@require_safe
@never_cache
def pet_choices(request: HttpRequest) -> HttpResponse:
    """The part of the picker that its script replaces."""
    form = PickerForm(request.GET)
    form.is_valid()
    source, q = form.cleaned_data.get("source"), form.cleaned_data.get("q", "")
    context = picker(request, borrow=source == "borrow", q=q, page=request.GET.get("page"))
    return render(request, "arena/picker/_page.html", context)


def picker(
    request: HttpRequest,
    *,
    borrow: bool = False,
    q: str = "",
    page: str | None = None,
    chosen: Pet | None = None,
) -> dict[str, Any]:
    """The context of `arena/picker/`. `chosen` is a pet to borrow, which is then shown first."""
    if request.user.is_authenticated and not (borrow or chosen):
        return {"picker": _own(request.user, q, page)}
    shown = Paginator(find_pets(Filters(q=q), "popular"), PER_PAGE).get_page(page)
    pets = [*([chosen] if chosen else []), *(pet for pet in shown if pet != chosen)]
    choices = [(BORROW + pet.slug, OwnedPet(pet=pet)) for pet in pets]
    value = BORROW + chosen.slug if chosen else ""
    return {
        "picker": {
            "source": "borrow",
            "q": q,
            "page": shown,
            "choices": choices,
            "chosen": value,
            "copies": [],
        }
    }


def _own(user: User, q: str, page: str | None) -> dict[str, Any]:
    fighter = fighter_of(user)
    copies = user.collection.playable().best_first(first=fighter)
    for term in search.terms(q):
        copies = copies.filter(pet__search_text__contains=term)
    # Sorting only the ids keeps a large collection as quick as a small one.
    shown = Paginator(copies.values_list("pk", flat=True), PER_PAGE).get_page(page)
    ids = list(shown)
    by_id = OwnedPet.objects.select_related("pet").in_bulk(ids)
    choices = [(str(pk), by_id[pk]) for pk in ids if pk in by_id]
    value = str(fighter.pk) if fighter else ""
    return {
        "source": "own",
        "q": q,
        "page": shown,
        "choices": choices,
        "chosen": value,
        "copies": by_id.values(),
    }

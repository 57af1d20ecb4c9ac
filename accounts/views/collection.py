"""/collection."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count
from django.db.models.functions import Lower
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.views.decorators.http import require_POST, require_safe

from accounts.auth.return_paths import is_on_this_site
from accounts.auth.sign_ins import SignedInRequest
from accounts.collection.fighters import choose_fighter, current_fighter
from accounts.collection.replacements import give_what_is_owed, pets_owed
from accounts.models import Rarity
from foundation.errors import Refusal
from pets.moves import MOVE_CHOICES
from pets.stats import STAT_NAMES

PER_PAGE = 48
NONE_YET = "The catalogue has no new pet for you yet. Yours stay reserved: try again soon."
SORTS = {
    "newest": ["-acquired_at"],
    "strongest": ["-total"],
    "rarest": ["-boost", "-total"],
    "name": ["lower_name"],
    **{stat: [f"-{stat}"] for stat in STAT_NAMES},
}


class FilterForm(forms.Form):
    q = forms.CharField(label="Name", required=False, max_length=80, widget=forms.SearchInput)
    rarity = forms.ChoiceField(required=False, choices=[("", "Any"), *Rarity.choices])
    move = forms.ChoiceField(required=False, choices=[("", "Any"), *MOVE_CHOICES])
    sort = forms.ChoiceField(required=False, choices=[(name, name.capitalize()) for name in SORTS])


@login_required
@require_safe
def collection(request: SignedInRequest) -> HttpResponse:
    user, form = request.user, FilterForm(request.GET)
    form.is_valid()
    chosen = form.cleaned_data
    copies = user.collection.playable().with_boosts().alias(lower_name=Lower("pet__name"))
    if chosen.get("q"):
        copies = copies.filter(pet__name__icontains=chosen["q"])
    if chosen.get("rarity"):
        copies = copies.filter(rarity=chosen["rarity"])
    if chosen.get("move"):
        copies = copies.filter(pet__move=chosen["move"])
    copies = copies.order_by(*SORTS[chosen.get("sort") or "newest"], "-pk")
    counts = dict(user.collection.playable().values_list("rarity").annotate(Count("pk")))
    total = sum(counts.values())
    context = {
        "form": form,
        "page": Paginator(copies, PER_PAGE).get_page(request.GET.get("page")),
        "counts": [(rarity, counts[rarity]) for rarity in Rarity.values if rarity in counts],
        "total": total,
        "fighter": current_fighter(user),
        "owed": pets_owed(user),
        "in_review": user.collection.in_review().count(),
    }
    return render(request, "accounts/collection.html", context)


@login_required
@require_POST
def choose(request: SignedInRequest) -> HttpResponse:
    try:
        owned_pet_id = forms.IntegerField(min_value=1, max_value=2**63 - 1).clean(request.POST.get("pet"))
    except forms.ValidationError:
        raise Refusal("Say which pet to fight with.") from None
    choose_fighter(request.user, owned_pet_id)
    back = request.POST.get("next", "")
    return redirect(back if is_on_this_site(back) else "collection")


@login_required
@require_POST
def claim(request: SignedInRequest) -> HttpResponse:
    if given := give_what_is_owed(request.user):
        messages.success(request, f"{given} pet{pluralize(given)} joined your collection.")
    elif pets_owed(request.user):
        messages.info(request, NONE_YET)
    return redirect("collection")

"""/collection."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count
from django.db.models.functions import Lower
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext_lazy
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
NONE_YET = gettext_lazy("The catalogue has no new pet for you yet. Yours stay reserved: try again soon.")
SORTS = {
    "newest": ["-acquired_at"],
    "strongest": ["-total"],
    "rarest": ["-boost", "-total"],
    "name": ["lower_name"],
    **{stat: [f"-{stat}"] for stat in STAT_NAMES},
}
SORT_LABELS = {
    "newest": pgettext_lazy("order of a collection", "Newest"),
    "strongest": pgettext_lazy("order of a collection", "Strongest"),
    "rarest": pgettext_lazy("order of a collection", "Rarest"),
    "name": pgettext_lazy("order of a collection", "Name"),
    "power": pgettext_lazy("order of a collection", "Power"),
    "speed": pgettext_lazy("order of a collection", "Speed"),
    "defense": pgettext_lazy("order of a collection", "Defense"),
    "stamina": pgettext_lazy("order of a collection", "Stamina"),
}
ANY = ("", pgettext_lazy("filter of a collection", "Any"))


class FilterForm(forms.Form):
    q = forms.CharField(
        label=pgettext_lazy("filter of a collection", "Name"),
        required=False,
        max_length=80,
        widget=forms.SearchInput,
    )
    rarity = forms.ChoiceField(
        label=pgettext_lazy("filter of a collection", "Rarity"),
        required=False,
        choices=[ANY, *Rarity.choices],
    )
    move = forms.ChoiceField(
        label=pgettext_lazy("filter of a collection", "Move"), required=False, choices=[ANY, *MOVE_CHOICES]
    )
    sort = forms.ChoiceField(
        label=pgettext_lazy("filter of a collection", "Sort"),
        required=False,
        choices=[(name, SORT_LABELS[name]) for name in SORTS],
    )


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
        "counts": [
            (rarity, _counted(rarity, counts[rarity])) for rarity in Rarity.values if rarity in counts
        ],
        "total": total,
        "fighter": current_fighter(user),
        "owed": pets_owed(user),
        "in_review": user.collection.in_review().count(),
    }
    return render(request, "accounts/collection.html", context)


def _counted(rarity: str, count: int) -> str:
    return {
        "common": ngettext("%(count)s common", "%(count)s common", count),
        "rare": ngettext("%(count)s rare", "%(count)s rare", count),
        "epic": ngettext("%(count)s epic", "%(count)s epic", count),
        "legendary": ngettext("%(count)s legendary", "%(count)s legendary", count),
    }[rarity] % {"count": count}


@login_required
@require_POST
def choose(request: SignedInRequest) -> HttpResponse:
    try:
        owned_pet_id = forms.IntegerField(min_value=1, max_value=2**63 - 1).clean(request.POST.get("pet"))
    except forms.ValidationError:
        raise Refusal(_("Say which pet to fight with.")) from None
    choose_fighter(request.user, owned_pet_id)
    back = request.POST.get("next", "")
    return redirect(back if is_on_this_site(back) else "collection")


@login_required
@require_POST
def claim(request: SignedInRequest) -> HttpResponse:
    if given := give_what_is_owed(request.user):
        news = ngettext(
            "%(count)s pet joined your collection.", "%(count)s pets joined your collection.", given
        )
        messages.success(request, news % {"count": given})
    elif pets_owed(request.user):
        messages.info(request, NONE_YET)
    return redirect("collection")

"""The catalogue page's query string."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from pets.catalogue import Facets, Filters
from pets.format import clean_text
from pets.format.licences import LICENCES
from pets.format.limits import MAX_TAGS
from pets.moves import MOVE_CHOICES
from pets.search import ADULT_TAG

SORTS = {
    "new": gettext_lazy("Newest"),
    "popular": gettext_lazy("Most liked"),
    "views": gettext_lazy("Most viewed"),
    "overall": gettext_lazy("Best overall"),
    "power": gettext_lazy("Highest power"),
    "speed": gettext_lazy("Highest speed"),
    "defense": gettext_lazy("Highest defense"),
    "stamina": gettext_lazy("Highest stamina"),
}
PAGE_SIZES = (30, 60, 120)
DEFAULT_PAGE_SIZE = 60


class CatalogueForm(forms.Form):
    """A value that makes no sense is left out, so that a mangled link still shows pets."""

    q = forms.CharField(required=False)
    kind = forms.CharField(required=False)
    license = forms.CharField(required=False)
    author = forms.CharField(required=False)
    move = forms.ChoiceField(choices=MOVE_CHOICES, required=False)
    sort = forms.ChoiceField(choices=SORTS, required=False)
    show = forms.TypedChoiceField(choices=[(size, size) for size in PAGE_SIZES], coerce=int, required=False)

    def __init__(self, query: QueryDict) -> None:
        super().__init__({name: clean_text(query.get(name, "")) for name in self.base_fields})
        self.is_valid()
        tags = dict.fromkeys(clean_text(tag).lower() for tag in query.getlist("tag")[:MAX_TAGS])
        self.tags = [tag for tag in tags if tag]

    @property
    def filters(self) -> Filters:
        text = {name: self.cleaned_data[name] for name in ("q", "kind", "license", "author")}
        move = self.cleaned_data.get("move", "")
        return Filters(**text, move=move, tags=tuple(self.tags), adult=ADULT_TAG in self.tags)

    @property
    def order(self) -> str:
        return self.cleaned_data.get("sort") or "new"

    @property
    def page_size(self) -> int:
        return self.cleaned_data.get("show") or DEFAULT_PAGE_SIZE

    def menus(self, facets: Facets) -> list[dict[str, Any]]:
        licences = {licence.id: licence.name for licence in LICENCES.values() if licence.publishes}
        sizes = {size: _("%(size)s a page") % {"size": size} for size in PAGE_SIZES}
        menus: list[tuple[str, str, dict[Any, Any], Any]] = [
            ("sort", _("Sort"), SORTS, self.order),
            ("move", _("Signature move"), {"": _("Any move")} | dict(MOVE_CHOICES), self.filters.move),
            (
                "kind",
                pgettext("of a pet", "Kind"),
                {"": _("Any kind")} | {kind: kind for kind in facets.kinds},
                self.filters.kind,
            ),
            ("license", _("Licence"), {"": _("Any licence")} | licences, self.filters.license),
            ("show", _("Pets on a page"), sizes, self.page_size),
        ]
        return [
            {
                "name": name,
                "label": label,
                "chosen": chosen,
                "options": (options | {chosen: options.get(chosen, chosen)}).items(),
            }
            for name, label, options, chosen in menus
        ]

    def tag_links(self, facets: Facets) -> list[dict[str, Any]]:
        """Each tag on offer, with the tags that the page would have after a click on it."""
        return [
            {"name": tag, "on": tag in self.tags, "then": sorted(set(self.tags) ^ {tag})}
            for tag in dict.fromkeys([*self.tags, *facets.tags])
        ]

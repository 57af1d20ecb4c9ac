"""Finding public pets. The catalogue's pages and the API share these filters and orders."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.contrib.auth import get_user_model
from django.db.models import Q
from django.db.models.functions import Lower
from django.utils import timezone

from pets import search
from pets.format import clean_text
from pets.format.licences import find_licence
from pets.format.limits import MAX_TAGS
from pets.models import Pet, PetQuerySet
from pets.models.pet import ANONYMOUS
from pets.stats import STAT_NAMES

SORT_COLUMNS = {"new": "uploaded_at", "popular": "likes", "views": "views"} | {
    stat: stat for stat in ("overall", *STAT_NAMES)
}
FACET_SAMPLE = 300
ARRIVING_WITHIN = timedelta(seconds=20)


@dataclass(frozen=True)
class Filters:
    """A pet must match all of them. An empty one matches every pet."""

    q: str = ""
    tags: Sequence[str] = ()
    kind: str = ""
    license: str = ""
    author: str = ""
    version: int | None = None
    uploaded_after: datetime | None = None
    adult: bool = False
    move: str = ""


@dataclass(frozen=True)
class Facets:
    tags: list[str]
    kinds: list[str]


def find_pets(filters: Filters, sort: str = "new") -> PetQuerySet:
    pets = Pet.objects.public() if filters.adult else Pet.objects.safe()
    terms = search.terms(filters.q)
    accounts = _accounts_by_handle(terms)
    for term in terms:
        found = Q(search_text__has_term=term)
        pets = pets.filter(found | Q(publisher=accounts[term]) if term in accounts else found)
    for tag in filter(None, map(clean_text, filters.tags[: MAX_TAGS + 1])):
        as_typed, without_mark = (search.tag_text([each]) for each in (tag, tag.removeprefix("#")))
        pets = pets.filter(Q(tag_text__contains=as_typed) | Q(tag_text__contains=without_mark))
    if author := clean_text(filters.author):
        pets = pets.filter(author__in=[author, ""] if author == ANONYMOUS else [author])
    licence = find_licence(filters.license)
    exact = {
        "kind": clean_text(filters.kind).lower(),
        "license": licence.id if licence else clean_text(filters.license),
        "move": filters.move,
        "sheet_version": filters.version,
        "uploaded_at__gt": filters.uploaded_after,
    }
    pets = pets.filter(**{lookup: value for lookup, value in exact.items() if value})
    return pets.order_by(f"-{SORT_COLUMNS[sort]}", "-id")


def _accounts_by_handle(terms: Sequence[str]) -> dict[str, int]:
    """A handle can change, so it is looked up for each search and not kept in the pets' index."""
    accounts = get_user_model().objects.annotate(lowered=Lower("handle")).filter(lowered__in=terms)
    return dict(accounts.values_list("lowered", "pk"))


def facets() -> Facets:
    """The commonest tags and kinds among the best-liked pets, which costs the same at any size."""
    sample = list(find_pets(Filters(), "popular").values_list("tag_text", "kind")[:FACET_SAMPLE])
    tags = Counter(tag for text, _ in sample for tag in text.split("\n") if tag)
    kinds = Counter(kind for _, kind in sample if kind)
    return Facets([tag for tag, _ in tags.most_common(12)], sorted(kind for kind, _ in kinds.most_common(12)))


def pets_are_arriving() -> bool:
    """Whether the catalogue is being filled just now, or has yet to be."""
    latest = Pet.objects.order_by("-id").values_list("added_at", flat=True).first()
    return latest is None or timezone.now() - latest < ARRIVING_WITHIN

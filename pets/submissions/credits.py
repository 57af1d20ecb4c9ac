"""The licence, author and attribution of a replacement that keeps its art. Only what the artist changes is changed."""

from dataclasses import asdict, replace

from pets.format import Credits, Metadata, Options
from pets.models import Pet


def credits_of(holder: Pet | Metadata) -> Credits:
    return Credits(holder.license, holder.author, holder.attribution)


def changed_in_manifest(pet: Pet, stated: Credits) -> dict[str, str]:
    """What pet.json says that is news. An old pet.json must not undo what the form or a moderator chose since.

    Pets from before release 2.0.0 have no record of their pet.json, so theirs can only fill a gap.
    """
    return {
        name: value
        for name, value in asdict(stated).items()
        if value not in ("", getattr(pet, name), pet.stated_credits.get(name, getattr(pet, name) and value))
    }


def for_same_art(pet: Pet, stated: Credits, options: Options, *, remove_attribution: bool) -> Options:
    """The form comes first, then a changed pet.json, then the pet as it is, and then the form's presets."""
    sources = [
        asdict(options.defaults),
        asdict(credits_of(pet)),
        changed_in_manifest(pet, stated),
        asdict(options.overrides),
    ]
    merged = {name: value for source in sources for name, value in source.items() if value}
    if remove_attribution:
        merged["attribution"] = options.overrides.attribution
    return replace(options, overrides=Credits(**merged), defaults=Credits(), overrides_only=True)

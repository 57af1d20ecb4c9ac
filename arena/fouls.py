"""What a host can forfeit for. `Fighter.foul` stores the English words that complete "as host, they …"."""

from django.utils.translation import gettext, gettext_noop

FAST_CLOCK = "ran the clock fast"
OUT_OF_ORDER = "reported inputs out of order"
INVENTED = "invented an input"
JUMPED_AHEAD = "applied their own input before the server had passed it on"
TAMPERED = "invented, skipped or reordered another player's input"
ENDED_EARLY = "called the round over when it was not"
LIED = "showed the others a false picture of the round"

_NOTICES = {
    FAST_CLOCK: gettext_noop("%(name)s forfeited: as host, they ran the clock fast."),
    OUT_OF_ORDER: gettext_noop("%(name)s forfeited: as host, they reported inputs out of order."),
    INVENTED: gettext_noop("%(name)s forfeited: as host, they invented an input."),
    JUMPED_AHEAD: gettext_noop(
        "%(name)s forfeited: as host, they applied their own input before the server had passed it on."
    ),
    TAMPERED: gettext_noop(
        "%(name)s forfeited: as host, they invented, skipped or reordered another player's input."
    ),
    ENDED_EARLY: gettext_noop("%(name)s forfeited: as host, they called the round over when it was not."),
    LIED: gettext_noop("%(name)s forfeited: as host, they showed the others a false picture of the round."),
}


def foul_notice(name: str, foul: str) -> str:
    """In the current language, unless the foul is one that this version does not know."""
    if foul not in _NOTICES:
        return f"{name} forfeited: as host, they {foul}."
    return gettext(_NOTICES[foul]) % {"name": name}

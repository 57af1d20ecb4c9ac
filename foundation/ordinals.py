from django import template
from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils.translation import get_language, pgettext

register = template.Library()


@register.filter
def place(number: int) -> str:
    """Such as 2nd. Django's `ordinal` has no words for a place in a contest in other languages."""
    if get_language() in (None, "en"):
        return str(ordinal(number))
    return pgettext("place in a contest", "No. %(number)s") % {"number": number}

import re
from typing import Any

from django import template
from django.conf import settings
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from accounts.models import User
from brains.models import Brain
from codexarena.cards import has_card
from community.models import site_settings
from pets.links import site_url
from pets.models import Pet

MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]<>&|~$]")
register = template.Library()


@register.inclusion_tag("site/_readme_card.html", takes_context=True)
def readme_card(context: template.RequestContext, subject: Pet | User | Brain) -> dict[str, Any]:
    """A preview of the card, in the page's language, and its Markdown. No proxy can enter a members-only site."""
    site = site_settings()
    if site.members_only or not has_card(subject):
        return {}
    root, page, language = site_url(context.request), subject.get_absolute_url(), get_language()
    card = f"{page}/card.svg" + ("" if language == settings.LANGUAGE_CODE else f"?lang={language}")
    label = _("%(name)s on %(site)s") % {"name": subject.name, "site": site.name}
    escaped = MARKDOWN_MARKS.sub(r"\\\g<0>", label)
    return {"card": card, "label": label, "markdown": f"[![{escaped}]({root}{card})]({root}{page})"}

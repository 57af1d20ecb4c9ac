from typing import Any

from django import template

from chat import speaking

register = template.Library()


@register.inclusion_tag("chat/_panel.html", takes_context=True)
def chat_panel(context: template.RequestContext, report_route: str = "chat:report") -> dict[str, Any]:
    """The page also links chat/chat.css, and gives the element to a ChatPanel of chat/panel.js."""
    user = context.request.user
    return {
        "speaker": speaking.speaker_of(user.pk) if user.is_authenticated else "",
        "report_route": report_route,
        "longest": speaking.LONGEST_LINE,
    }

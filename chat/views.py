from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from chat import reports
from foundation.errors import Refusal
from foundation.ratelimit import RateLimit, visitor

REPORTS = RateLimit("chat reports", allowed=10, seconds=3600)


@require_POST
def report_line(request: HttpRequest) -> JsonResponse:
    """It is not a socket's command, so that an owner cannot prevent a report by removing the reporter."""
    reporter = request.user if request.user.is_authenticated else None
    try:
        REPORTS.spend(visitor(request))
        reports.file_report(request.POST.get("token", ""), reporter)
    except Refusal as refusal:
        return JsonResponse({"message": str(refusal)}, status=refusal.status)
    return JsonResponse({"message": _("Thank you. A moderator will read that line and the ones around it.")})

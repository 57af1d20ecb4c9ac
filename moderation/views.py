from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from foundation.ratelimit import RateLimit, TooFast, visitor
from moderation import reports
from moderation.forms import ReportForm
from pets.models import Pet

REPORTS = RateLimit("reports", 10, 3600)


@require_http_methods(["GET", "HEAD", "POST"])
def report_pet(request: HttpRequest, slug: str) -> HttpResponse:
    pet = get_object_or_404(Pet, slug=slug)
    # A pet may be withdrawn while somebody writes a report on it, perhaps to escape that report.
    was_public = salted_hmac("moderation.report", slug).hexdigest()
    if not (pet.is_playable or constant_time_compare(request.POST.get("was_public", ""), was_public)):
        raise Http404
    form = ReportForm(request.POST if request.method == "POST" else None)
    status = 400 if form.is_bound else 200
    if form.is_valid():
        try:
            REPORTS.spend(visitor(request))
        except TooFast as refusal:
            form.add_error(None, str(refusal))
            status = refusal.status
        else:
            reporter = request.user if request.user.is_authenticated else None
            reports.file_report(pet, reporter=reporter, **form.cleaned_data)
            messages.success(
                request, _("Thank you. A moderator will look at your report on %(pet)s.") % {"pet": pet.name}
            )
            return redirect(pet if pet.is_public else "home")
    return render(
        request, "moderation/report.html", {"pet": pet, "form": form, "was_public": was_public}, status=status
    )


@never_cache
def admin_sign_in(request: HttpRequest) -> HttpResponse:
    """Stands in for the admin's own form, which would check passwords with no rate limit."""
    if not request.user.is_authenticated:
        return redirect_to_login(request.GET.get("next") or reverse("admin:index"))
    if not request.user.is_staff:
        raise PermissionDenied
    return redirect("admin:index")

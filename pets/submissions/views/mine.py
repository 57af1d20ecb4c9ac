"""A publisher's own pets and API tokens."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from foundation.errors import Refusal
from pets.links import site_url
from pets.models import Pet
from pets.submissions import publishing, tokens
from pets.submissions.models import ApiToken
from pets.submissions.states import state_of
from pets.submissions.views import publisher_of

PAGE_SIZE = 20
SCOPES = [ApiToken.Scope.PETS, ApiToken.Scope.TOURNAMENTS]


@login_required
@require_safe
def submissions(request: HttpRequest) -> HttpResponse:
    pets = Pet.objects.filter(publisher=publisher_of(request).pk).order_by("-id")
    page = Paginator(pets, PAGE_SIZE).get_page(request.GET.get("page"))
    rows = [(pet, state_of(pet)) for pet in page]
    return render(request, "submissions/mine.html", {"page": page, "rows": rows})


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def withdraw(request: HttpRequest, slug: str) -> HttpResponse:
    publisher = publisher_of(request)
    pet = publishing.changeable_pet(slug, publisher)
    if request.method != "POST":
        return render(
            request,
            "submissions/withdraw.html",
            {"pet": pet, "reviewed": publishing.returns_through_review(pet)},
        )
    publishing.withdraw(pet, publisher)
    messages.success(request, _("%(name)s is withdrawn.") % {"name": pet.name})
    return redirect("submissions:mine")


@login_required
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def api_tokens(request: HttpRequest) -> HttpResponse:
    owner, name, error = publisher_of(request), request.POST.get("name", ""), ""
    if request.method == "POST":
        try:
            if (scope := request.POST.get("scope", SCOPES[0])) not in SCOPES:
                raise Refusal(_("Choose what the token may do."))
            return tokens.redirect_with(request, tokens.issue(owner, name, scope))
        except Refusal as refusal:
            error = str(refusal)
    context = {
        "tokens": ApiToken.objects.filter(owner=owner.pk),
        "name": name,
        "scopes": SCOPES,
        "max_name": tokens.MAX_NAME,
        "secret": tokens.just_made(request),
        "error": error,
        "site_url": site_url(request),
    }
    response = render(request, "submissions/tokens.html", context, status=400 if error else 200)
    return tokens.forget(request, response)


@login_required
@require_POST
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    tokens.revoke(publisher_of(request), token_id)
    messages.success(request, _("The token is revoked."))
    return redirect("submissions:tokens")

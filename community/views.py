from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

from community import joining
from community.forms import LOGO_SIZE
from community.models import Invite, SiteSettings, site_settings
from foundation.errors import Refusal


@require_safe
@never_cache
def invite(request: HttpRequest, code: str) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("home")
    if not Invite.objects.valid().filter(code=code).exists():
        raise Refusal(
            _("This invite has expired, was revoked, or is cut short. Ask for a new one."), status=410
        )
    request.session[joining.SESSION_KEY] = code
    return redirect("account_signup")


@require_safe
@cache_control(public=True, max_age=86_400)
def logo(request: HttpRequest) -> HttpResponse:
    if not (picture := SiteSettings.objects.values_list("logo", flat=True).first()):
        raise Http404
    return HttpResponse(picture, content_type="image/png")


@require_safe
@cache_control(public=True, max_age=300)
def manifest(request: HttpRequest) -> JsonResponse:
    """What a phone needs to put the site on its home screen."""
    site = site_settings()
    icons = [
        {"src": static(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in (192, 512)
    ]
    return JsonResponse(
        {
            "name": site.name,
            "short_name": site.name if site.is_renamed else "Arena",
            "start_url": "/",
            "scope": "/",
            "display": "standalone",
            "background_color": "#0d0b1a",
            "theme_color": "#0d0b1a",
            "icons": [{"src": site.logo_url, "sizes": f"{LOGO_SIZE}x{LOGO_SIZE}"}]
            if site.logo_version
            else icons,
        }
    )

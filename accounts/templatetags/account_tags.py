from urllib.parse import urlencode

from allauth.socialaccount.models import SocialAccount
from django import template
from django.urls import reverse

from accounts.auth import providers
from accounts.models import OwnedPet
from accounts.models.collection import STARTERS
from accounts.wallets.balances import known_balance
from accounts.wallets.lamports import format_sol
from community import joining
from community.models import site_settings
from pets.models import Pet

register = template.Library()


@register.simple_tag
def greeters() -> list[Pet]:
    """The pets that stand on top of the sign-in form, which strangers see."""
    if site_settings().members_only:
        return []
    return list(Pet.objects.safe().order_by("-overall", "pk")[:STARTERS])


@register.simple_tag
def publishers_copy(pet: Pet) -> OwnedPet | None:
    return pet.copies.filter(origin=OwnedPet.Origin.PUBLISHED).first()


@register.simple_tag(takes_context=True)
def sign_in_url(context: template.RequestContext) -> str:
    """The way to sign in and then come back, as somebody who followed an invite link would want."""
    request, url = context.request, reverse("account_login")
    on_auth_page = request.path.startswith(url)
    back = request.GET.get("next") if on_auth_page else request.get_full_path()
    if not back or back == "/" or request.method != "GET":
        return url
    return f"{url}?{urlencode({'next': back}, safe='/')}"


@register.filter
def provider_name(identity: SocialAccount) -> str:
    return providers.NAMES.get(identity.provider, "")


@register.filter
def known_there_as(identity: SocialAccount) -> str:
    """An address at Google, and a username at GitHub."""
    return str(identity.extra_data.get("login") or identity.extra_data.get("email", ""))


register.filter("sol", format_sol)
register.simple_tag(known_balance)
register.simple_tag(providers.offered, name="offered_providers")
register.simple_tag(providers.linked_to, name="linked_providers")
register.simple_tag(joining.may_try, name="may_sign_up")

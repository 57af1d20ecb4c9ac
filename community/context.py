from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from community.models import site_settings


def community(request: HttpRequest) -> dict[str, object]:
    return {"community": SimpleLazyObject(site_settings)}

from django.conf import settings
from django.http import HttpRequest


def site_url(request: HttpRequest) -> str:
    """Where others reach this site, without a final slash."""
    return settings.SITE_URL or f"{request.scheme}://{request.get_host()}"

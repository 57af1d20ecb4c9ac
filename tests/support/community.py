from django.test import Client

from community.models import SiteSettings

AS_A_BROWSER = {"Accept": "text/html"}


def set_site(**fields):
    SiteSettings.objects.update_or_create(defaults=fields)


def browser_of(user=None):
    client = Client(headers=AS_A_BROWSER)
    if user:
        client.force_login(user)
    return client

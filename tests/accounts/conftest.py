import pytest
from allauth.socialaccount.providers.google.views import GoogleOAuth2Adapter
from django.test import Client

from tests.accounts.google import CLIENT_ID, CLIENT_SECRET, Google


@pytest.fixture
def signed_in(alice):
    client = Client()
    client.force_login(alice)
    return client


@pytest.fixture
def google(db, settings, monkeypatch):
    app = {"client_id": CLIENT_ID, "secret": CLIENT_SECRET}
    settings.SOCIALACCOUNT_PROVIDERS = {
        "google": settings.SOCIALACCOUNT_PROVIDERS["google"] | {"APPS": [app]}
    }
    with Google() as server:
        monkeypatch.setattr(GoogleOAuth2Adapter, "authorize_url", f"{server.url}/auth")
        monkeypatch.setattr(GoogleOAuth2Adapter, "access_token_url", f"{server.url}/token")
        yield server

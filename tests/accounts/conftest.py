import pytest
from allauth.socialaccount.providers.github.views import GitHubOAuth2Adapter
from allauth.socialaccount.providers.google.views import GoogleOAuth2Adapter
from django.test import Client

from tests.accounts.github import GitHub
from tests.accounts.google import CLIENT_ID, CLIENT_SECRET, Google


@pytest.fixture
def signed_in(alice):
    client = Client()
    client.force_login(alice)
    return client


def offer(settings, provider):
    ours = settings.SOCIALACCOUNT_PROVIDERS
    app = {"client_id": CLIENT_ID, "secret": CLIENT_SECRET}
    settings.SOCIALACCOUNT_PROVIDERS = ours | {provider: ours[provider] | {"APPS": [app]}}


@pytest.fixture
def github(db, settings, monkeypatch):
    offer(settings, "github")
    paths = {
        "authorize_url": "login/oauth/authorize",
        "access_token_url": "login/oauth/access_token",
        "profile_url": "api/v3/user",
        "emails_url": "api/v3/user/emails",
    }
    with GitHub() as server:
        for name, path in paths.items():
            monkeypatch.setattr(GitHubOAuth2Adapter, name, f"{server.url}/{path}")
        yield server


@pytest.fixture
def google(db, settings, monkeypatch):
    offer(settings, "google")
    with Google() as server:
        monkeypatch.setattr(GoogleOAuth2Adapter, "authorize_url", f"{server.url}/auth")
        monkeypatch.setattr(GoogleOAuth2Adapter, "access_token_url", f"{server.url}/token")
        yield server

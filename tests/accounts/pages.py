"""What a person does on the account pages, and what they are told."""

from urllib.parse import urlsplit

from allauth.account.models import EmailAddress
from django.contrib.auth import get_user

from harness.factories import PASSWORD


def sign_up(client, handle="Newt", email="newt@example.com", follow=False, **fields):
    form = {"username": handle, "email": email, "password1": PASSWORD, **fields}
    return client.post("/auth/signup", form, follow=follow)


def sign_in(client, email, password=PASSWORD, **extra):
    return client.post("/auth", {"login": email, "password": password}, **extra)


def is_signed_in(client):
    return get_user(client).is_authenticated


def ask_to_change(client, email, password=PASSWORD, **extra):
    return client.post("/account/email", {"email": email, "password": password, "action_add": ""}, **extra)


def through_google(google, client, email, verified=True, hd=None, **fields):
    """`hd` is the domain of a Google Workspace account."""
    query = urlsplit(client.post("/auth/google", fields).url).query
    return client.get(google.allow(query, email, verified=verified, **({"hd": hd} if hd else {})))


def through_github(github, client, *emails, back="", **person):
    query = urlsplit(client.post("/auth/github", {"next": back}).url).query
    return client.get(github.allow(query, *emails, **person))


def verify(user):
    EmailAddress.objects.create(user=user, email=user.email, verified=True, primary=True)


def notices(page):
    return list(map(str, page.context["messages"]))

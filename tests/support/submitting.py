"""Sending pets through the form, as a browser without JavaScript does."""

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from harness.packages import package_files
from pets.models import Pet


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def uploads(files):
    return [SimpleUploadedFile(name, data) for name, data in files.items()]


def post_files(client, files, path="/submit", **fields):
    return client.post(path, {"files": uploads(files), **fields})


def send_pet(user, seed=0, name="Mochi", *, replacing=None, **fields):
    """Return the pet, which must have been accepted. `fields` are the form's."""
    path = f"/submissions/{replacing.slug}/replace" if replacing else "/submit"
    response = post_files(signed_in(user), package_files(seed, name), path, **fields)
    assert response.status_code == 302, response.context["errors"]
    return Pet.objects.get(pk=replacing.pk) if replacing else Pet.objects.latest("pk")


def error_codes(response):
    return [finding.code for finding in response.context["errors"]]

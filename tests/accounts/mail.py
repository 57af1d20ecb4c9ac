import re

from harness.waiting import free_port


def stop_mail_server(settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()


def link_in(email):
    return re.search(r"http://testserver(/\S+)", email.body)[1]


def reset_password(client, email, outbox):
    """Set the password to "a new phrase", and return the link that allowed it."""
    client.post("/auth/reset", {"email": email})
    link = link_in(outbox[-1])
    client.post(client.get(link).url, {"password1": "a new phrase", "password2": "a new phrase"})
    return link

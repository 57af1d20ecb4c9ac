from django.utils.http import url_has_allowed_host_and_scheme


def is_on_this_site(path: str) -> bool:
    """Whether a `next` may be followed. A bare word would be taken for the name of a route."""
    return path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None)

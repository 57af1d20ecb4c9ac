from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.urls import is_valid_path
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import escape_leading_slashes


class TrailingSlashMiddleware(MiddlewareMixin):
    """Our addresses end without a slash. People and chat apps add one, so that leads to the same page."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        is_lost = response.status_code == 404 and request.method in ("GET", "HEAD")
        if not (is_lost and request.path.endswith("/") and is_valid_path(request.path_info.rstrip("/"))):
            return response
        if request.resolver_match:  # a route of the admin's, which would add the slash back
            return response
        path, mark, query = request.get_full_path().partition("?")
        return HttpResponsePermanentRedirect(escape_leading_slashes(path.rstrip("/")) + mark + query)

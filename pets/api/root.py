from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, URLResolver
from ninja import NinjaAPI, Router, Swagger
from ninja.errors import HttpError, ValidationError

from foundation.errors import Refusal
from foundation.ratelimit import TooFast


class SiteDocs(Swagger):
    """Swagger UI from our own static files, inside the site's frame."""

    template = "pets/api_docs.html"
    default_settings = Swagger.default_settings | {"validatorUrl": None, "defaultModelsExpandDepth": 0}


class JsonErrorsAPI(NinjaAPI):
    """Ninja answers a wrong method in plain text, before any exception handler or decorator can run."""

    @property
    def urls(self) -> tuple[list[URLResolver | URLPattern], str, str]:
        patterns, app_name, namespace = super().urls
        for pattern in patterns:
            if isinstance(pattern, URLPattern):
                pattern.callback = _with_json_405(pattern.callback)
        return patterns, app_name, namespace


def _with_json_405(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def wrapped(request: HttpRequest, **arguments: Any) -> HttpResponse:
        response = view(request, **arguments)
        if response.status_code != 405:
            return response
        allowed = ", ".join(sorted(response["Allow"].split(", ")))
        response = error(request, 405, f"This address does not take {request.method}. It takes {allowed}.")
        response["Allow"] = allowed
        return response

    return wrapped


api = JsonErrorsAPI(
    title="Codex Arena API",
    version="1",
    description="The pet catalogue, in the shape that Codex pet clients already read, and the rankings and rounds.",
    urls_namespace="api",
    docs=SiteDocs(),
)
router = Router(tags=["pets"])
api.add_router("", router)


def error(request: HttpRequest, status: int, message: str) -> HttpResponse:
    return api.create_response(request, {"error": message}, status=status)


@api.exception_handler(Refusal)
def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    response = error(request, refusal.status, str(refusal))
    if isinstance(refusal, TooFast):
        response["Retry-After"] = refusal.retry_after
    return response


@api.exception_handler(ValidationError)
def invalid(request: HttpRequest, problem: ValidationError) -> HttpResponse:
    def field(location: tuple[str | int, ...]) -> str:
        return next(part for part in reversed(location) if isinstance(part, str))

    return error(request, 400, "; ".join(f"{field(each['loc'])}: {each['msg']}" for each in problem.errors))


@api.exception_handler(HttpError)
def failed(request: HttpRequest, problem: HttpError) -> HttpResponse:
    return error(request, problem.status_code, str(problem))


@api.exception_handler(Http404)
def missing(request: HttpRequest, problem: Http404) -> HttpResponse:
    return error(request, 404, "There is no such pet.")

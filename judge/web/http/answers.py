"""The forms that an answer takes."""

from typing import Any

import msgspec
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from judge.web.site.base import Site
from judge.web.site.limits import Refusal


def current_site() -> Site:
    site: Site = settings.SITE
    return site


def as_json(value: object, status: int = 200) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(value), "application/json", status=status)


def as_page(request: HttpRequest, template: str, **context: Any) -> HttpResponse:
    return render(request, template, context | {"site": current_site(), "person": request.person})


def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """To a stranger it tells nothing of the site, not even the path of its pages."""
    if request.path_info.startswith("/api/"):
        answer = as_json({"error": str(refusal)}, refusal.status)
    else:
        context = {"reason": str(refusal), "is_known": getattr(request, "person", None)}
        answer = render(request, "refused.html", context, status=refusal.status)
    if refusal.status == 401:
        answer["WWW-Authenticate"] = "Bearer"
    if refusal.retry_after:
        answer["Retry-After"] = refusal.retry_after
    return answer

"""The instructor's pages. To anyone else they are closed."""

import io
import time

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse

from judge.course.publishing.page import policy
from judge.web.http.answers import as_json, as_page, current_site
from judge.web.site.classroom import ClassSite
from judge.web.site.limits import Refusal
from judge.web.site.live_report import write_report


def report(request: HttpRequest) -> HttpResponse:
    """report.html, under a bar of the site's own that keeps it up to date."""
    site, page, started = _as_instructor(request), io.BytesIO(), time.monotonic()
    state = _state(site)
    write_report(site, page)
    context = {"site": site, "state": state, "seconds": time.monotonic() - started}
    bar = render_to_string("live.html", context, request)
    rules = policy().replace("-src 'sha256", "-src 'self' 'sha256")
    rules += "; connect-src 'self'; img-src 'self'"
    html = page.getvalue().replace(policy().encode(), rules.encode(), 1)
    answer = HttpResponse(html.replace(b"<body>", f"<body>{bar}".encode(), 1))
    answer["Content-Security-Policy"] = f"{rules}; frame-ancestors 'none'"
    return answer


def state(request: HttpRequest) -> HttpResponse:
    return as_json(_state(_as_instructor(request)))


def links(request: HttpRequest) -> HttpResponse:
    site = _as_instructor(request)
    rows = [
        (person, settings.ADDRESS.link(token))
        for person, token in site.people.tokens.items()
        if not person.is_host
    ]
    return as_page(request, "links.html", rows=rows, renewed=request.GET.get("renewed"))


def renew(request: HttpRequest) -> HttpResponse:
    site, key = _as_instructor(request), request.POST.get("student")
    for number, student in enumerate(site.course.students, 1):
        if student.key == key:
            site.renew(student)
            return redirect(f"{reverse('links')}?renewed={number}#student-{number}")
    raise Refusal(404, "The roster has no such student.")


def _as_instructor(request: HttpRequest) -> ClassSite:
    if not isinstance(site := current_site(), ClassSite):
        raise Refusal(404, "This site has no class.")
    if not request.person.is_host:
        raise Refusal(403, "This page is the instructor's.")
    return site


def _state(site: ClassSite) -> dict[str, int]:
    stored, graded = site.store.counts()
    return {"submissions": stored, "waiting": stored - graded}

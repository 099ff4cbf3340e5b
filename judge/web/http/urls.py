"""Which view answers which request."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.urls import path

from judge.web.http import api, guard, instructor, pages
from judge.web.http.answers import refused
from judge.web.site.limits import Refusal

_View = Callable[..., HttpResponse]


def _by_method(**views: _View) -> _View:
    def view(request: HttpRequest, **parts: object) -> HttpResponse:
        if chosen := views.get("GET" if request.method == "HEAD" else request.method):
            return chosen(request, **parts)
        answer = refused(request, Refusal(405, f"This address takes {' and '.join(views)}."))
        answer["Allow"] = ", ".join(views)
        return answer

    return view


_PROBLEM = "api/problems/<str:slug>"

handler404 = guard.not_found
urlpatterns = [
    path("", _by_method(GET=pages.home), name="home"),
    path("class", _by_method(GET=instructor.report), name="report"),
    path("class/links", _by_method(GET=instructor.links, POST=instructor.renew), name="links"),
    path("api/class", _by_method(GET=instructor.state), name="api-class"),
    path("problems", _by_method(GET=pages.problems), name="problems"),
    path("problems/<str:slug>", _by_method(GET=pages.problem), name="problem"),
    path("sign-out", _by_method(POST=pages.sign_out), name="sign-out"),
    path("api/problems", _by_method(GET=api.problems), name="api-problems"),
    path(f"{_PROBLEM}/submissions", _by_method(GET=api.submissions, POST=api.submit)),
    path(f"{_PROBLEM}/submissions/<int:number>", _by_method(GET=api.submission)),
    path(f"{_PROBLEM}/runs", _by_method(POST=api.run)),
    path(f"{_PROBLEM}/drafts", _by_method(GET=api.drafts, POST=api.save_draft)),
    path(f"{_PROBLEM}/stages", _by_method(GET=api.stages, POST=api.redraw)),
    path(f"{_PROBLEM}/terms", _by_method(GET=api.terms)),
    path(f"{_PROBLEM}/reference", _by_method(GET=api.reference)),
]

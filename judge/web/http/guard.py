"""Every request passes here: its host, its origin and its token are checked before any view."""

import logging
import sqlite3
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CsrfViewMiddleware
from django.shortcuts import redirect

from judge.errors import UsageError
from judge.web.http.answers import current_site, refused
from judge.web.site.limits import Refusal
from judge.web.site.people import stamp_of

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_SIGN_IN = (
    "Open your personal link to sign in. If you started this site, it is the address that "
    "it printed."
)
_STALE = "This link doesn't work. It may have been cut short, or replaced by a new one."

_log = logging.getLogger(__name__)


class Guard:
    def __init__(self, respond: Callable[[HttpRequest], HttpResponse]) -> None:
        self._respond = respond

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            _check_host_and_origin(request)
            current_site().refresh()
            if request.method == "GET" and request.path_info == "/" and "token" in request.GET:
                answer = _sign_in(request)
            else:
                _identify(request)
                with current_site().requests.taken(request.person.key):
                    answer = self._respond(request)
        except Refusal as refusal:
            answer = refused(request, refusal)
        for name, value in _HEADERS.items():
            answer.setdefault(name, value)
        answer["Content-Length"] = len(answer.content)  # without it, waitress hangs up each time
        return answer

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Refusal):
            return refused(request, error)
        if not isinstance(error, UsageError | OSError | sqlite3.Error):
            return None
        # Its words may quote a problem's files, which only the host may read.
        _log.error("%s", error)
        cause = f"{error}" if request.person.is_host else "the instructor can see why in its log"
        status = 409 if isinstance(error, UsageError) else 503
        return refused(request, Refusal(status, f"The site couldn't do that: {cause}"))


class CsrfUnlessBearer(CsrfViewMiddleware):  # type: ignore[misc]
    """A browser never adds a bearer token by itself, so no page can forge such a request."""

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        return None if _bearer(request) else super().process_view(request, *view)


def forged(request: HttpRequest, reason: str = "") -> HttpResponse:
    return refused(request, Refusal(403, "This request didn't come from the site's own page."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refused(request, Refusal(404, "There is nothing at this address."))


def _check_host_and_origin(request: HttpRequest) -> None:
    try:
        own = f"{request.scheme}://{request.get_host()}"
    except DisallowedHost:
        advice = "Its owner can name its public address with --url."
        raise Refusal(400, f"This site doesn't answer to that host name. {advice}") from None
    if request.headers.get("Origin", own) not in (own, settings.ADDRESS.origin):
        raise Refusal(403, "This site takes no requests from other sites' pages.")


def _sign_in(request: HttpRequest) -> HttpResponse:
    """The redirect takes the token out of the address bar."""
    stamp = stamp_of(request.GET["token"])
    if not current_site().people.with_stamp(stamp):
        raise Refusal(401, _STALE)
    request.session["stamp"] = stamp
    return redirect("home")


def _identify(request: HttpRequest) -> None:
    token = _bearer(request)
    stamp = stamp_of(token) if token else request.session.get("stamp", "")
    request.person = current_site().people.with_stamp(stamp)
    if not request.person:
        raise Refusal(401, _SIGN_IN)


def _bearer(request: HttpRequest) -> str:
    scheme, _, token = str(request.headers.get("Authorization", "")).partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""

"""The JSON API. Scripts and the site's own pages use the same one."""

from typing import Annotated, Any, TypeVar

import msgspec
from django.http import HttpRequest, HttpResponse
from msgspec import Meta, Raw, Struct
from msgspec.structs import asdict

from judge.feedback.exhibits import exhibit
from judge.storage import decode_text
from judge.submission.model import from_bytes, is_notebook
from judge.web.http.answers import as_json, current_site
from judge.web.http.terms import counting, terms_for
from judge.web.site.base import own_case
from judge.web.site.limits import Refusal
from judge.web.site.progress import progress_on
from judge.web.site.store import Listed

_Body = TypeVar("_Body")
_Id = Annotated[int, Meta(ge=0, lt=1 << 62)]


class _Code(Struct):
    source: str
    input: str | None = None
    """For a run, in place of the examples."""
    replaces: _Id | None = None
    """For a draft, the one that it grew from."""


class _Changed(Struct):
    example: _Id
    changes: dict[str, Any]


def problems(request: HttpRequest) -> HttpResponse:
    site = current_site()
    listed = site.store.listed(request.person.key)
    entries = [entry for entry in site.entries() if not entry.error]
    return as_json([each.as_listed | asdict(progress_on(each.slug, listed)) for each in entries])


def submit(request: HttpRequest, slug: str) -> HttpResponse:
    if request.content_type != "multipart/form-data":
        name, data = ".py", _read(request, _Code).source.encode()
    elif upload := request.FILES.get("file"):
        name, data = upload.name, upload.read()
    else:
        raise Refusal(400, "An upload goes in a field named file.")
    served, result = current_site().submit(request.person, slug, name, data)
    late = current_site().lateness(request.person, served.time)
    return as_json({"id": served.id, "report": Raw(result.report), "late": late})


def submissions(request: HttpRequest, slug: str) -> HttpResponse:
    own = _submitted(request, slug)
    if "brief" in request.GET:
        counts = counting(current_site(), request.person, slug, own)
        marked = counts and counts.listed
        return as_json([_in_brief(request, each) | {"counts": each == marked} for each in own])
    return as_json([_in_full(request, each) for each in own])


def submission(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    if found := [each for each in _submitted(request, slug) if each.id == number]:
        return as_json(_in_full(request, found[0]))
    raise Refusal(404, "You have no such submission.")


def terms(request: HttpRequest, slug: str) -> HttpResponse:
    return as_json(terms_for(current_site(), request.person))


def run(request: HttpRequest, slug: str) -> HttpResponse:
    code = _read(request, _Code)
    result = current_site().run(request.person, slug, code.source, code.input)
    return as_json({"report": Raw(result.report)})


def drafts(request: HttpRequest, slug: str) -> HttpResponse:
    site = current_site()
    return as_json(site.store.drafts(request.person.key, site.problem(slug).entry.slug))


def save_draft(request: HttpRequest, slug: str) -> HttpResponse:
    site, code = current_site(), _read(request, _Code)
    return as_json({"id": site.save_draft(request.person, slug, code.source, code.replaces)})


def stages(request: HttpRequest, slug: str) -> HttpResponse:
    problem = current_site().problem(slug)
    suite = problem.suite
    examples = [exhibit(suite, case) for case in suite.examples]
    return as_json({"stages": suite.stages, "axes": problem.handout.axes, "examples": examples})


def redraw(request: HttpRequest, slug: str) -> HttpResponse:
    problem, asked = current_site().problem(slug), _read(request, _Changed)
    if not problem.has_reference:
        raise Refusal(404, "This site doesn't run the reference.")
    if asked.example >= len(problem.suite.examples):
        raise Refusal(404, "There is no such example.")
    values = problem.suite.inputs(problem.suite.examples[asked.example]) | asked.changes
    return as_json(exhibit(problem.suite, own_case(problem, lambda: values)))


def reference(request: HttpRequest, slug: str) -> HttpResponse:
    site = current_site()
    if not (problem := site.problem(slug)).has_reference:
        raise Refusal(404, "This site doesn't give out the reference.")
    if progress_on(slug, site.store.listed(request.person.key)).progress != "solved":
        raise Refusal(403, "The reference opens once a submission of yours is accepted.")
    return as_json({"source": problem.reference()})


def _read(request: HttpRequest, kind: type[_Body]) -> _Body:
    try:
        return msgspec.json.decode(request.body, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Refusal(400, f"The request's JSON can't be used: {error}.") from None


def _submitted(request: HttpRequest, slug: str) -> list[Listed]:
    site = current_site()
    site.problem(slug)
    return [each for each in site.store.listed(request.person.key) if each.problem == slug]


def _in_brief(request: HttpRequest, listed: Listed) -> dict[str, object]:
    return asdict(listed) | {"late": current_site().lateness(request.person, listed.time)}


def _in_full(request: HttpRequest, listed: Listed) -> dict[str, object]:
    store = current_site().store
    served, result = store.submission(request.person.key, listed.id), store.result(listed.id)
    assert served
    source = decode_text(served.data)
    if is_notebook(served.file):
        read = result.submission if result else from_bytes(served.file, served.data)
        source = "\n\n".join(read.program.parts.values())
    report = Raw(result.report) if result else None
    return _in_brief(request, listed) | {"file": served.file, "source": source, "report": report}

"""The pages that a learner reads."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from msgspec.structs import replace

from judge.errors import UsageError
from judge.problem.entry import Entry
from judge.problem.paths import module_name
from judge.sandbox.environment import require_packages
from judge.web.content.statement import read_statement
from judge.web.http import instructor
from judge.web.http.answers import as_page, current_site
from judge.web.http.terms import counting, terms_for, worth
from judge.web.site import limits
from judge.web.site.classroom import ClassSite
from judge.web.site.progress import progress_on


def home(request: HttpRequest) -> HttpResponse:
    is_instructor = request.person.is_host and isinstance(current_site(), ClassSite)
    return instructor.report(request) if is_instructor else problems(request)


def problems(request: HttpRequest) -> HttpResponse:
    site = current_site()
    listed, entries = site.store.listed(request.person.key), site.entries()
    progress = {each.slug: progress_on(each.slug, listed) for each in entries if not each.error}
    counted = {slug: counting(site, request.person, slug, listed) for slug in progress}
    for slug, counts in counted.items():
        if counts:  # an accepted submission that doesn't count mustn't put a student at ease
            progress[slug] = replace(
                progress[slug], progress="solved" if counts.solves else "tried"
            )
    solved = {slug for slug, done in progress.items() if done.progress == "solved"}

    def row(entry: Entry) -> tuple[object, ...]:
        return entry, progress[entry.slug], worth(site, entry.slug), counted[entry.slug]

    tracks = [
        {
            "name": name,
            "rows": [row(each) for each in steps if each.slug in progress],
            "solved": sum(each.slug in solved for each in steps),
        }
        for name, steps in site.tracks().items()
    ]
    return as_page(
        request,
        "problems.html",
        tracks=tracks,
        terms=terms_for(site, request.person),
        marked=site.course.assignment.manual.items() if isinstance(site, ClassSite) else (),
        total=len(progress),
        solved=len(solved),
        latest=next((e for s in listed[:1] for e in entries if e.slug == s.problem), None),
        errors=[each.error for each in entries if each.error],
    )


def problem(request: HttpRequest, slug: str) -> HttpResponse:
    site = current_site()
    offered = site.problem(slug)
    places = site.places(offered.entry)
    asked = [place for place in places if place.track == request.GET.get("track")]
    done = progress_on(slug, site.store.listed(request.person.key))
    terms = terms_for(site, request.person)
    handout = offered.handout
    return as_page(
        request,
        "problem.html",
        entry=offered.entry,
        terms=terms,
        place=next(iter(asked + places), None),
        statement=read_statement(handout.markdown, handout.own_requirements),
        notice=_missing_package(handout.packages) or site.notice,
        setup={
            "api": reverse("api-problems") + f"/{slug}",
            "draftKey": f"{site.id} {request.person.key} {slug}",
            "file": module_name(slug),
            "starter": handout.starter,
            "hasReference": offered.has_reference,
            "isSolved": done.progress == "solved",
            "secondsLeft": terms and terms.seconds_left,
            "maxUpload": limits.MAX_NOTEBOOK_BYTES,
        },
    )


def sign_out(request: HttpRequest) -> HttpResponse:
    request.session.flush()
    return redirect("home")


def _missing_package(packages: tuple[str, ...]) -> str:
    try:
        require_packages(packages)
    except UsageError as error:
        return f"Nothing can be run yet: {error}"
    return ""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path

from judge.cli.output import ExitCode, complain
from judge.errors import UsageError
from judge.sandbox.environment import installer

_EXTRA = ("django", "django_ace", "latex2mathml", "mdit_py_plugins", "waitress", "whitenoise")
_FOR_A_CLASS = ("out", "host", "url", "jobs", "cluster")
_UNENCRYPTED = "links and work cross the network unencrypted; docs/web.md shows how to add HTTPS"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", metavar="N", type=int, help="default: 8400, or any that is free")
    add("--no-browser", action="store_true", help="print your address, but don't open it")
    add = parser.add_argument_group("for a class").add_argument
    add("-a", "--assignment", metavar="FILE", type=Path, help="an assignment file with a roster")
    add("--out", metavar="DIR", type=Path, help="where the links and the submissions go")
    add("--renew", action="store_true", help="replace your address, so that the old one is dead")
    add("--host", metavar="H", help="the address to listen on (default: this machine alone)")
    add("--url", help="the address that students use, such as https://judge.example.edu")
    add("--jobs", metavar="N", type=int, help="how many to grade at once (default: one a core)")
    add("--cluster", metavar="ADDRESS", help="grade on the workers of this Dask scheduler")


def run(arguments: Namespace) -> ExitCode:
    _check(arguments)
    from judge.web.address import LOOPBACK, USUAL_PORT, address_of, listen
    from judge.web.server import open_browser, serve
    from judge.web.site.base import Site
    from judge.web.site.classroom import LINKS, ClassSite, open_class
    from judge.web.site.practice import open_practice

    host, out = arguments.host or LOOPBACK, arguments.out
    with ExitStack() as stack:
        listener = stack.enter_context(listen(host, arguments.port))
        address = address_of(listener, host, arguments.url)
        site: Site = stack.enter_context(
            open_class(arguments.assignment, out, address.link, arguments.jobs, arguments.cluster)
            if arguments.assignment
            else open_practice()
        )
        # A learner's address is printed at every start, so nothing needs it to last.
        link = address.link(site.people.hosts_token(anew=arguments.renew or not out))
        print(link, flush=True)
        links = f" The students' are in {out / LINKS}." if out else ""
        print(f"That address is for you alone.{links} Ctrl-C stops the site.", file=sys.stderr)
        if isinstance(site, ClassSite):
            for note in site.course.assignment.notes:
                complain(note)
        if out and arguments.port is None and address.port != USUAL_PORT:
            complain(f"port {USUAL_PORT} is taken; for links that last, choose one with --port")
        if not address.is_local and not address.is_secure:
            complain(_UNENCRYPTED)
        if not arguments.no_browser and not arguments.assignment:
            open_browser(link, site.store.folder)
        serve(site, listener, address)
    return ExitCode.OK


def _check(arguments: Namespace) -> None:
    if not all(map(find_spec, _EXTRA)):
        raise UsageError(f'serve needs the web extra: {installer()} "tensor-judge[web]"')
    given = [option for option in _FOR_A_CLASS if getattr(arguments, option) is not None]
    if given and not arguments.assignment:
        raise UsageError(f"--{given[0]} goes with -a; without a class, the site is for you alone")
    if arguments.assignment and not arguments.out:
        raise UsageError("-a needs --out, the folder that `judge grade` will be given too")
    if arguments.jobs is not None and arguments.jobs < 1:
        raise UsageError(f"--jobs must be at least 1, not {arguments.jobs}")

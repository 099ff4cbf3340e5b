import sys
from argparse import ArgumentParser, Namespace
from importlib.util import find_spec

from judge.cli.output import ExitCode
from judge.errors import UsageError
from judge.sandbox.environment import installer

_EXTRA = ("django", "django_ace", "latex2mathml", "mdit_py_plugins", "waitress", "whitenoise")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", metavar="N", type=int, help="default: 8400, or any that is free")
    add("--no-browser", action="store_true", help="print the address, but don't open it")
    add("--renew", action="store_true", help="replace your own link, so that the old one is dead")


def run(arguments: Namespace) -> ExitCode:
    if not all(map(find_spec, _EXTRA)):
        raise UsageError(f'serve needs the web extra: {installer()} "tensor-judge[web]"')
    from judge.web.address import LOOPBACK, address_of, listen
    from judge.web.server import open_browser, serve
    from judge.web.site.practice import data_folder, open_practice

    with listen(LOOPBACK, arguments.port) as listener, open_practice() as site:
        address = address_of(listener, LOOPBACK, None)
        link = address.link(site.people.hosts_token(anew=arguments.renew))
        print(link, flush=True)
        print("Press Ctrl-C to stop.", file=sys.stderr)
        if not arguments.no_browser:
            open_browser(link, data_folder())
        serve(site, listener, address)
    return ExitCode.OK

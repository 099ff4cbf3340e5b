"""Resource limits. The judge watches CPU time itself, since that limit is per call."""

import resource

from judge.sandbox import scratch

MAX_OPEN_FILES = 64


def address_space() -> int:
    with open("/proc/self/statm", "rb", 0) as statm:
        return int(statm.read(100).split()[0]) * resource.getpagesize()


def apply(address_space: int) -> None:
    for limit, value in (
        (resource.RLIMIT_AS, address_space),
        (resource.RLIMIT_FSIZE, scratch.MAX_FILE_BYTES),
        (resource.RLIMIT_NOFILE, MAX_OPEN_FILES),
        (resource.RLIMIT_CORE, 1),  # unlike 0, this also stops a dump that is piped to a program
    ):
        ceiling = resource.getrlimit(limit)[1]
        allowed = value if ceiling == resource.RLIM_INFINITY else min(value, ceiling)
        resource.setrlimit(limit, (allowed, allowed))

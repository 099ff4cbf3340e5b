"""Linux's protections, one module each, and the order in which a child takes them on."""

import os
from contextlib import suppress

from judge.sandbox import scratch
from judge.sandbox.confinement import landlock, mounts, privileges, readable, rlimits, seccomp


class Confinement:
    """Prepared in the server, so that applying it in a child takes only a few system calls."""

    def __init__(self, restricts: bool, temporary: str) -> None:
        self._temporary = temporary
        self._base = os.path.join(temporary, f"judge-{os.urandom(8).hex()}")
        self._writable = os.open(temporary, os.O_PATH)  # stays so after the mounts change
        self._landlock = landlock.version() if restricts else 0
        has_seccomp = restricts and seccomp.is_available()
        self._filter = seccomp.Filter(landlock=bool(self._landlock)) if has_seccomp else None
        self._ruleset: landlock.Ruleset | None = None
        self._secrets: list[str] | None = None
        self._files: list[str] = []
        self._address_space = 0
        self.restricts = restricts
        self.can_open_files = bool(self._landlock) or not self._filter
        self.readable = readable.roots() if self._landlock else ()
        self.scratch = ""
        present = {"landlock": self._landlock, "seccomp": self._filter, "rlimits": True}
        self.isolation = tuple(name for name, protection in present.items() if protection)

    def isolate_mounts(self) -> bool:
        """Make all but the scratch folders read-only, if the kernel allows. Call it once."""
        os.mkdir(self._base, 0o700)
        return bool(self._filter) and mounts.make_read_only(but=self._base)

    def prepare(self, secrets: list[str]) -> bool:
        """Get ready for a child. Returns whether that took a new scratch folder."""
        # A child can't set times, so a folder still dated 1970 is one that no child has touched.
        if secrets == self._secrets and _times(self.scratch) == (0, 0):
            return False
        self.close()
        self.scratch = os.path.join(self._base, f"judge-{os.urandom(8).hex()}")
        os.makedirs(self.scratch, 0o700)
        os.utime(self.scratch, (0, 0))
        if self._landlock:
            if secrets != self._secrets:
                self._files = readable.files(self.readable, {*secrets, self._temporary})
            self._ruleset = self._build_ruleset()
        self._secrets = secrets
        self._address_space = rlimits.address_space()
        return True

    def apply(self, memory: int, server: int) -> None:
        """Confine this process. Raises OSError, naming the step, if any protection fails."""
        rlimits.apply(self._address_space + memory)
        if self.restricts:
            privileges.drop()
        privileges.die_with(server)
        if self._ruleset:
            self._ruleset.enforce()
        if self._filter:
            self._filter.enforce()

    def close(self) -> None:
        if self._ruleset:
            self._ruleset.close()
            self._ruleset = None
        if self.scratch:
            scratch.remove(self.scratch)

    def leave(self) -> None:
        self.close()
        os.chdir("/")
        mounts.release(self._base)
        with suppress(OSError):
            os.rmdir(os.path.basename(self._base), dir_fd=self._writable)

    def _build_ruleset(self) -> landlock.Ruleset:
        ruleset = landlock.Ruleset(self._landlock)
        for root in self.readable:
            ruleset.grant(root, landlock.LIST)
        for path in self._files:
            ruleset.grant(path, landlock.READ_FILE)
        ruleset.grant(os.devnull, landlock.CHANGE)
        ruleset.grant(self.scratch, landlock.CHANGE)
        return ruleset


def _times(folder: str) -> tuple[int, int] | None:
    try:
        facts = os.stat(folder)
    except FileNotFoundError:  # swept up by a cleaner of temporary files
        return None
    return facts.st_mtime_ns, facts.st_atime_ns

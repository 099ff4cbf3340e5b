"""Linux's protections, one module each, and the order in which a child takes them on."""

import os
from contextlib import suppress

from judge.sandbox.confinement import landlock, mounts, privileges, readable, rlimits, seccomp
from judge.sandbox.confinement.enclosure import Enclosure


class Confinement:
    """Prepared in the server, so that applying it in a child takes only a few system calls."""

    def __init__(self, restricts: bool, temporary: str) -> None:
        self._temporary = temporary
        self._base = os.path.join(temporary, f"judge-{os.urandom(8).hex()}")
        self._writable = os.open(temporary, os.O_PATH)  # stays so after the mounts change
        self._landlock = landlock.version() if restricts else 0
        has_seccomp = restricts and seccomp.is_available()
        self._filter = seccomp.Filter(landlock=bool(self._landlock)) if has_seccomp else None
        self._vacant: list[Enclosure] = []
        self._secrets: list[str] | None = None
        self._files: list[str] = []
        self._address_space = 0
        self.restricts = restricts
        self.can_open_files = bool(self._landlock) or not self._filter
        self.readable = readable.roots() if self._landlock else ()
        present = {"landlock": self._landlock, "seccomp": self._filter, "rlimits": True}
        self.isolation = tuple(name for name, protection in present.items() if protection)

    def isolate_mounts(self) -> bool:
        """Make all but the scratch folders read-only, if the kernel allows. Call it once."""
        os.mkdir(self._base, 0o700)
        return bool(self._filter) and mounts.make_read_only(but=self._base)

    def enclosure(self, secrets: list[str]) -> Enclosure:
        """For a child that mustn't read `secrets`. Give it back when the child has ended."""
        if self._landlock and secrets != self._secrets:
            self._files = readable.files(self.readable, {*secrets, self._temporary})
            self._secrets = secrets
        for each in list(self._vacant):
            if each.files is not self._files or not each.is_untouched():
                self._vacant.remove(each)
                each.close()
        self.keep_one_ready()
        return self._vacant.pop()

    def keep_one_ready(self) -> None:
        """Making one takes milliseconds, with a rule for each installed package."""
        if not self._vacant:
            self._vacant.append(Enclosure(self._base, self._landlock, self.readable, self._files))

    def give_back(self, enclosure: Enclosure) -> None:
        self._vacant.append(enclosure)

    def measure_server(self) -> None:
        """Call it after loading anything, since a child's memory limit is on top of that."""
        self._address_space = rlimits.address_space()

    def apply(self, enclosure: Enclosure, memory: int, server: int) -> None:
        """Confine this process. Raises OSError, naming the step, if any protection fails."""
        rlimits.apply(self._address_space + memory)
        if self.restricts:
            privileges.drop()
        privileges.die_with(server)
        if enclosure.ruleset:
            enclosure.ruleset.enforce()
        if self._filter:
            self._filter.enforce()

    def leave(self) -> None:
        for enclosure in self._vacant:
            enclosure.close()
        os.chdir("/")
        mounts.release(self._base)
        with suppress(OSError):
            os.rmdir(os.path.basename(self._base), dir_fd=self._writable)

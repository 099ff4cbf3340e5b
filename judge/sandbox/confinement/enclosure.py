"""One child's scratch folder, and the Landlock rules that let it write there."""

import os

from judge.sandbox import scratch
from judge.sandbox.confinement import landlock


class Enclosure:
    """It serves one child after another, until one of them touches the folder."""

    def __init__(self, home: str, version: int, folders: tuple[str, ...], files: list[str]) -> None:
        """With this `version` of Landlock, a child may also list `folders` and read `files`."""
        self.scratch = os.path.join(home, f"judge-{os.urandom(8).hex()}")
        os.makedirs(self.scratch, 0o700)
        os.utime(self.scratch, (0, 0))
        self.files = files
        self.ruleset = landlock.Ruleset(version) if version else None
        if self.ruleset:
            for folder in folders:
                self.ruleset.grant(folder, landlock.LIST)
            for path in files:
                self.ruleset.grant(path, landlock.READ_FILE)
            self.ruleset.grant(os.devnull, landlock.CHANGE)
            self.ruleset.grant(self.scratch, landlock.CHANGE)

    def is_untouched(self) -> bool:
        """A child can't set times, so such a folder is still dated 1970."""
        try:
            facts = os.stat(self.scratch)
        except FileNotFoundError:  # swept up by a cleaner of temporary files
            return False
        return facts.st_mtime_ns == facts.st_atime_ns == 0

    def close(self) -> None:
        if self.ruleset:
            self.ruleset.close()
        scratch.remove(self.scratch)

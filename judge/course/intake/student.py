"""Who a student is. It is stored, so add fields only with a default."""

from msgspec import Struct

from judge.course.intake.sites import Site


class Student(Struct, kw_only=True, omit_defaults=True):
    name: str
    site: Site = ""
    id: str = ""
    origin: str = ""
    """The folder or zip that held the work. Without a site's id, it tells namesakes apart."""
    late: bool = False
    attempt: int = 0
    notes: list[str] = []

    @property
    def identity(self) -> tuple[str, str]:
        if self.site == "canvas":  # ana_2025_1_hw.py and bo_2025_2_hw.py only seem to share an id
            return self.site, f"{self.name}_{self.id}"
        return (self.site, self.id) if self.site else (self.origin, self.name)

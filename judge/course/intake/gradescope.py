"""Reads Gradescope's export, whose metadata says who handed in each folder, and when."""

import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime

import yaml

from judge.course.intake.entries import Location, own_files
from judge.course.intake.hand_in import HandIn, Student, Time
from judge.errors import UsageError
from judge.submission.files import File, Folder, Refused
from judge.submission.work import MAX_READ_BYTES

METADATA = "submission_metadata.yml"
_MAX_DEPTH = 100
_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)? ?(Z|[-+]\d\d:?\d\d)")


def read_export(folder: Folder, metadata: File, at: Location) -> list[HandIn]:
    """One for each submitter of each folder. Raises UsageError."""
    people: dict[str, dict[str, dict[str, str]]] = defaultdict(lambda: defaultdict(dict))
    times = {}
    try:
        for path, value in _scalars(metadata.read(MAX_READ_BYTES)):
            match path:
                case [entry, ":submitters", place, key]:
                    people[entry][place][key] = value
                case [entry, ":created_at"] if found := _TIME.fullmatch(value):
                    moment = datetime.strptime(" ".join(found.groups()), "%Y-%m-%d %H:%M:%S %z")
                    times[entry] = Time("site", moment.timestamp())
    except (Refused, ValueError, yaml.YAMLError) as error:
        cause = " ".join(str(error).split())
        raise UsageError(f"can't read {at.path}/{METADATA} ({cause}); export it again") from None
    hand_ins = []
    for entry, submitters in people.items():
        students = [_student(fields, entry) for fields in submitters.values()]
        files, time = own_files(entry, folder.get(entry, {})), times.get(entry, Time())
        for student in students:
            hand_in = HandIn(student, files, "Gradescope submitter", time=time)
            hand_in.partners = [other.name for other in students if other is not student]
            hand_ins.append(at.holding(entry, hand_in))
    return hand_ins


def _student(fields: dict[str, str], entry: str) -> Student:
    name, email = fields.get(":name"), fields.get(":email", "")
    identifier = fields.get(":sid") or email or entry
    return Student(name or identifier, "gradescope", identifier, email=email)


def _scalars(data: bytes) -> Iterator[tuple[list[str], str]]:
    """Each value with the keys that lead to it. The file holds every result, so none is built."""
    path: list[str] = []
    counts: list[int | None] = []  # of the keys and values so far in each mapping; None in a list
    anchors: dict[str | None, str] = {}
    loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
    for place, event in enumerate(yaml.parse(data, loader)):
        if isinstance(event, yaml.CollectionEndEvent):
            del path[-1], counts[-1]
        if not isinstance(event, yaml.NodeEvent):
            continue
        if isinstance(event, yaml.ScalarEvent):
            anchors[event.anchor] = event.value
        value = (
            "" if isinstance(event, yaml.CollectionStartEvent) else anchors.get(event.anchor, "")
        )
        if counts and (count := counts[-1]) is not None:
            counts[-1] = count + 1
            if count % 2 == 0:
                path[-1] = value
            elif value not in ("", "~", "null"):
                yield path, value
        elif counts:
            path[-1] = str(place)
        if isinstance(event, yaml.CollectionStartEvent):
            path.append("")
            counts.append(0 if isinstance(event, yaml.MappingStartEvent) else None)
            if len(path) > _MAX_DEPTH:
                raise ValueError("it is nested too deeply")

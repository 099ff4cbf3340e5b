"""When work is late, and what it loses."""

import random
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from judge import storage
from judge.course.assignment.deadline import Clock, Deadline, Span
from judge.course.assignment.notation import clock_of, moment_of, share_of, span_of
from judge.course.store.records import Attempt
from judge.errors import Invalid
from tests.course.rosters import worksheet
from tests.course.samples import (
    ONLY_SHORT,
    RIGHT,
    TRIPLE,
    concerns,
    gradescope_metadata,
    read_csv,
    totals,
    write_files,
    write_zip,
)

NEW_YORK = Clock("America/New_York")


def utc(text):
    return datetime.fromisoformat(f"{text}+00:00").timestamp()


def deadline(due="2027-02-01 23:59", clock=NEW_YORK, **rules):
    return Deadline(moment_of(due, clock), clock, **{"per_day": 0.1} | rules)


@pytest.mark.parametrize(
    ("due", "zone", "handed_in", "days"),
    [
        ("2027-02-01 23:59", "America/New_York", "2027-02-02 04:59:59.900", 0),
        ("2027-02-01 23:59", "America/New_York", "2027-02-02 05:00:00", 1),
        ("2027-02-01 23:59", "America/New_York", "2027-02-03 04:59:59", 1),
        ("2027-02-01 23:59", "America/New_York", "2027-02-03 05:00:00", 2),
        ("2027-02-01 23:59", "Asia/Kolkata", "2027-02-01 18:29:59", 0),
        ("2027-02-01 23:59", "Asia/Kolkata", "2027-02-01 18:30:00", 1),
        ("2027-02-01 12:00:00", "Pacific/Auckland", "2027-01-31 23:00:01", 1),
        # New York's 14 March has 23 hours, and its 7 November has 25.
        ("2027-03-13 23:59", "America/New_York", "2027-03-15 03:59:00", 1),
        ("2027-03-13 23:59", "America/New_York", "2027-03-15 04:00:00", 2),
        ("2027-11-06 23:59", "America/New_York", "2027-11-08 04:59:00", 1),
        ("2027-11-06 23:59", "America/New_York", "2027-11-08 05:00:00", 2),
        ("2027-11-07 01:30 -04:00", "America/New_York", "2027-11-07 06:15:00", 1),
    ],
)
def test_each_day_begun_on_the_courses_clock_costs(due, zone, handed_in, days):
    late = deadline(due, Clock(zone)).lateness(utc(handed_in))
    assert (late.is_late, late.share) == (days > 0, pytest.approx(days / 10))


def test_an_extension_of_days_ends_at_the_same_time_on_the_clock():
    rng = random.Random(0)
    for _ in range(300):
        zone = rng.choice(["America/New_York", "Europe/Berlin", "Australia/Lord_Howe", "UTC"])
        day, days = datetime(2027, 1, 1, 23, 59) + timedelta(rng.randrange(365)), rng.randint(1, 40)
        extended = deadline(f"{day:%Y-%m-%d %H:%M}", Clock(zone)).extended(Span(days))
        last = (day + timedelta(days, 59)).replace(tzinfo=ZoneInfo(zone)).timestamp()
        assert [extended.lateness(last + after).share for after in (0, 1)] == [0, 0.1]


def test_grace_delays_the_flat_and_daily_penalties_and_the_limit():
    rules = deadline(grace=Span(0, 900), limit=Span(3), flat=0.05)
    shares = [
        rules.lateness(utc(time)).share
        for time in ("2027-02-02 05:14:59", "2027-02-02 05:15:00", "2027-02-05 05:14:59")
    ]
    assert shares == pytest.approx([0, 0.15, 0.35])
    assert rules.lateness(utc("2027-02-05 05:15:00")).is_past_limit
    assert deadline().lateness(1e12).share == 1


@pytest.mark.parametrize(
    "text",
    [
        "2027-02-01 23:59",
        "2027-2-1 11:59 PM",
        "2027/02/01, 11:59pm",
        "2027-02-01T23:59:59",
        "2027-02-02T04:59Z",
        "2027-02-02 05:59 +01:00",
    ],
)
def test_a_time_may_be_spelt_in_many_ways(text):
    assert moment_of(text, NEW_YORK) == utc("2027-02-02 04:59:59")


def test_lengths_percentages_and_zones_may_be_spelt_in_many_ways():
    assert {span_of(each) for each in ("1d 12h", "1 Day, 12 hours", "1d720m")} == {Span(1, 43200)}
    assert span_of("2 weeks") == Span(14) and span_of(0) == Span()
    assert [share_of(each) for each in ("10%", "7,5 %", 0)] == [0.1, 0.075, 0]
    assert clock_of("america/new york") == NEW_YORK


@pytest.mark.parametrize(
    ("read", "text", "cause"),
    [
        (lambda text: moment_of(text, NEW_YORK), "2027-02-01", "a date and a time"),
        (lambda text: moment_of(text, NEW_YORK), "01/02/2027 23:59", "year first"),
        (lambda text: moment_of(text, NEW_YORK), "2027-02-30 10:00", "no such time"),
        (lambda text: moment_of(text, NEW_YORK), "2027-03-14 02:30", "clocks change"),
        (lambda text: moment_of(text, NEW_YORK), "2027-11-07 01:30", "clocks change"),
        (span_of, 3, "its unit"),
        (span_of, "1.5d", "its unit"),
        (span_of, "-2d", "its unit"),
        (span_of, "1 month", "its unit"),
        (share_of, 0.1, "its sign"),
        (share_of, "120%", "100%"),
        (clock_of, "EST", "no summer time"),
        (clock_of, "Berlin", "did you mean Europe/Berlin"),
    ],
)
def test_what_is_ambiguous_is_refused(read, text, cause):
    with pytest.raises(Invalid, match=cause):
        read(text)


DUE = "due: 2020-01-09 23:59\ntimezone: Asia/Tokyo\n"


def blackboard(path, *attempts):
    """Each attempt is a user, a day of January 2020 and the source."""
    files = {
        f"HW_{who}_attempt_2020-01-{day:02}-23-00-00_hw.py": code for who, day, code in attempts
    }
    return write_zip(path / "gradebook.zip", files)


def test_blackboards_times_are_on_the_courses_clock(grade_by, tmp_path, out):
    work = blackboard(tmp_path, ("ana", 9, RIGHT), ("bo", 11, RIGHT), ("cy", 11, RIGHT))
    summary = grade_by(DUE + "late: {per_day: 10%}\nextensions: {cy: 1d}", work)
    assert totals(summary) == {"ana": 10, "bo": 8, "cy": 9}
    assert [(row.late, row.penalty, row.scores["double"]) for row in summary.rows] == [
        (False, 0, 100),
        (True, 2, 100),
        (True, 1, 100),
    ]
    told = " ".join((out / "feedback" / "cy.txt").read_text("utf-8").split())
    assert "1 day late for the extended deadline of 2020-01-10 23:59. That costs 10%, or 1." in told
    assert "Final grade: 9 of 10." in read_csv(out / "grades.csv")[2]["how"]


def test_gradescopes_times_are_in_utc(grade_by, tmp_path):
    metadata = gradescope_metadata({"submission_1": (10, ("Ana", "007"))})  # 03:04 UTC
    work = write_zip(
        tmp_path / "a.zip", {"submission_metadata.yml": metadata, "submission_1/a.py": RIGHT}
    )
    rules = "due: 2020-01-09 23:59\nlate: {flat: 50%}\ntimezone: "
    assert totals(grade_by(rules + "America/New_York", work)) == {"Ana": 10}
    assert totals(grade_by(rules + "Europe/London")) == {"Ana": 5}
    assert totals(grade_by(rules + "Europe/London\nextensions: {007: 1d}")) == {"Ana": 10}


def test_the_limit_and_best_choose_an_earlier_attempt(grade_by, tmp_path, quick, out):
    attempts = [("ana", 9, ONLY_SHORT), ("ana", 12, RIGHT), ("bo", 9, RIGHT), ("bo", 10, TRIPLE)]
    work = blackboard(tmp_path, *attempts, ("cy", 20, RIGHT))
    assert totals(grade_by(DUE + "late: {per_day: 30%}", work)) == {"ana": 1, "bo": 0, "cy": 0}
    summary = grade_by(DUE + "late: {per_day: 30%}\ncounts: best")
    assert totals(summary) == {"ana": 2.5, "bo": 10, "cy": 0} and not concerns(summary)
    assert "attempt 1 counts, since it is the best" in summary.rows[0].steps[0]
    assert not summary.rows[0].late
    quick.clear()
    assert totals(grade_by(DUE + "late: {per_day: 10%}\ncounts: best"))["ana"] == 7
    summary = grade_by(DUE + "late: {limit: 2d}")
    assert totals(summary) == {"ana": 2.5, "bo": 0, "cy": 0} and not quick
    assert "after the limit" in summary.rows[0].steps[0]
    assert list(concerns(summary)) == ["cy"]


def test_an_answer_keeps_its_own_time_when_a_later_attempt_has_none(grade_by, tmp_path):
    work = blackboard(tmp_path, ("ana", 9, RIGHT), ("ana", 12, "notes = 1"))
    assert totals(grade_by(DUE + "late: {per_day: 10%}", work)) == {"ana": 10}


def test_canvas_gives_no_time_so_none_is_guessed(grade_by, tmp_path):
    work = write_zip(tmp_path / "a.zip", {"ana_1_10_hw.py": RIGHT, "bo_LATE_2_11_hw.py": RIGHT})
    for rules in "late: {per_day: 10%}", "late: {flat: 20%, grace: 1h}":
        summary = grade_by(DUE + rules, work)
        assert totals(summary) == {"ana": 10, "bo": 10} and summary.rows[1].late
        assert list(concerns(summary)) == ["bo"] and "gives no time" in concerns(summary)["bo"]
    summary = grade_by(DUE + "late: {flat: 20%}")
    assert totals(summary) == {"ana": 10, "bo": 8}
    assert "Canvas takes its own off as well" in " ".join(summary.notes)
    summary = grade_by(DUE + "late: {per_day: 10%}\noverrides: {2: {submitted: 2020-01-12 08:00}}")
    assert totals(summary) == {"ana": 10, "bo": 7} and not concerns(summary)


def test_a_files_date_is_no_submission_time(grade_by, tmp_path):
    work = write_files(tmp_path / "class", {"ana.py": RIGHT, "bo.py": RIGHT}, day=20)
    summary = grade_by(DUE + "late: {per_day: 10%}", work)
    assert totals(summary) == {"ana": 10, "bo": 10}
    assert "no submission time, so no late penalty is taken: ana and bo" in summary.notes[0]
    assert "no submission time" in grade_by(DUE).notes[0]
    assert b"no submission time" in (tmp_path / "out" / "report.html").read_bytes()


def test_an_emailed_files_time_leaves_the_sites_attempt_on_time(grade_by, tmp_path):
    grade_by(DUE, write_zip(tmp_path / "a.zip", {"ana_1_10_hw.py": ONLY_SHORT}))
    mail = write_files(tmp_path / "mail", {"hw.py": RIGHT}) / "hw.py"
    lines = DUE + "overrides: {ana: {submitted: 2020-01-20 08:00}}\nlate: "
    assert totals(grade_by(lines + "{limit: 3d}", mail, as_student="ana")) == {"ana": 2.5}
    assert totals(grade_by(lines + "{flat: 20%}")) == {"ana": 8}


def test_a_deadline_in_a_repeated_hour_is_the_one_that_its_offset_names():
    second = deadline("2027-11-07 01:30 -05:00")
    assert not second.lateness(utc("2027-11-07 06:30:59")).is_late
    assert second.lateness(utc("2027-11-07 06:31:00")).share == 0.1


@pytest.mark.parametrize(
    ("language", "on_time", "late", "status"),
    [
        (
            "en",
            "Thursday, 9 January 2020, 11:59 PM",
            "Saturday, 11 January 2020, 12:00 AM",
            "Submitted for grading - Extension granted until: Saturday, 11 January 2020, 9:00 AM",
        ),
        (
            "de",
            "Donnerstag, 9. Januar 2020, 23:59",
            "Samstag, 11. Januar 2020, 00:00",
            "Abgegeben - Verlängertes Abgabeende bis: Samstag, 11. Januar 2020, 09:00",
        ),
    ],
)
def test_moodles_worksheet_gives_the_times(grade_by, tmp_path, language, on_time, late, status):
    people = [
        {"id": 1, "name": "Ana", "time": on_time},
        {"id": 2, "name": "Bo", "time": late},
        {"id": 3, "name": "Cy", "time": late, "status": status},
    ]
    files = {f"{each['name']}_{each['id']}_assignsubmission_file/a.py": RIGHT for each in people}
    summary = grade_by(
        DUE + "late: {per_day: 10%}\nroster: grades.csv",
        write_zip(tmp_path / "a.zip", files),
        files={"grades.csv": worksheet(*people, language=language)},
    )
    assert totals(summary) == {"Ana": 10, "Bo": 8, "Cy": 10}
    mail = write_files(tmp_path / "mail", {"bo.py": f"{RIGHT}# by email"}) / "bo.py"
    summary = grade_by(DUE + "late: {per_day: 10%}\nroster: grades.csv", mail)
    assert totals(summary)["Bo"] == 10 and "no submission time" in summary.notes[0]


def test_a_file_that_is_only_named_like_moodles_gets_no_time_from_it(grade_by, tmp_path):
    bo = {"id": 2, "name": "Bo", "time": "Saturday, 11 January 2020, 12:00 AM"}
    mail = write_files(tmp_path / "not_assignsubmission_", {"bo.py": RIGHT}) / "bo.py"
    lines = DUE + "late: {per_day: 10%}\nroster: grades.csv"
    assert totals(grade_by(lines, mail, files={"grades.csv": worksheet(bo)})) == {"Bo": 10}


@pytest.mark.parametrize(
    ("source", "site"), [("a.zip/Bo_2_assignsubmission_file", "moodle"), ("a.zip/bo.py", "")]
)
def test_an_attempt_that_was_stored_without_its_site_still_has_one(source, site):
    stored = storage.seal({"key": "", "work": "", "source": source, "run": 1, "name": "Bo"})
    assert storage.unseal(stored, Attempt).site == site

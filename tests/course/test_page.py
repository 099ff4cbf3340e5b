"""report.html in a real browser."""

import io
import tracemalloc
from unittest.mock import patch

import pytest
import yaml
from msgspec.structs import replace
from playwright.sync_api import expect

import judge
from judge.course.publishing.page import Page, policy
from judge.course.similarity.pair import Lines, Match, Pair
from judge.sandbox.facts import Program
from tests.browser import MARKUP, chromium
from tests.course.samples import write_double, write_files, write_zip

SLUGS = ["one", "two", "three", "four", "five", "six"]
HOSTILE = "# </script><script>alert(1)</script> <!-- {data} \u2028 \u202e\n"
ADVICE = "That is three times each number, where the problem asks for no more than twice as much."


def homework(**wrong):
    """Answers every problem, and rightly unless told what to return. None leaves one out."""
    answers = dict.fromkeys(SLUGS, "x + x") | wrong
    return "".join(f"def {name}(x):\n    return {it}\n" for name, it in answers.items() if it)


CANVAS = {
    "alderana_101_11_hw.py": homework(one="3 * x"),
    "slaterbo_102_12_hw.py": homework(five="5 * x"),
    "youngcy_LATE_103_13_hw.py": homework(two="3 * x", three="np.add(x, x)", four=None),
    "kimdee_104_15_hw-1.py": homework(),
}
EARLIER = {"kimdee_104_14_hw.py": homework(six="x * x") + "# an early try\n"}
EMAILED = {
    "Pat O'Brien/hw.py": homework(one="3 * x", five="x * 4 + x"),
    "Pat O'Brien/other.py": homework(one="0 * x", five="0 * x") + "# a rival\n",
    "José/hw.py": homework().replace("):", ")", 1),
    f"{MARKUP}/hw.py": HOSTILE + homework(five="7 * x"),
}
EVERYONE = [MARKUP, "alderana", "José", "kimdee", "Pat O'Brien", "slaterbo", "youngcy"]


def write_problems(folder):
    double = yaml.safe_load(write_double(folder).read_text())
    tripled = {"name": "tripled", "replace": ["2 * x", "3 * x"], "message": ADVICE}
    for slug in SLUGS:
        problem = double | {"title": f"Problem {slug}", "function": slug, "mistakes": [tripled]}
        files = {f"problems/{slug}.yaml": yaml.safe_dump(problem)}
        write_files(folder, files | {f"solutions/{slug}.py": f"def {slug}(x):\n    return 2 * x\n"})
    return [folder / "problems" / f"{slug}.yaml" for slug in SLUGS]


class Class:
    """A graded class, whose page can be written again with changes."""

    def __init__(self, home):
        self.home, self.report = home, home / "out" / "report.html"
        problems = write_problems(home / "course")
        judge.grade([write_files(home / "emailed", EMAILED)], problems, home / "out", jobs=1)
        downloads = [write_zip(home / "first.zip", EARLIER), write_zip(home / "last.zip", CANVAS)]
        spy = patch.object(Page, "add_student", autospec=True, side_effect=Page.add_student)
        with spy as added:
            self.summary = judge.grade(downloads, problems, home / "out", jobs=1, name="HW 3")
        self.students = {call.args[1].student: call.args[1:] for call in added.call_args_list}

    def write(self, file, students, **changes):
        page = Page(file)
        for student in students:
            page.add_student(*student)
        page.finish(replace(self.summary, **changes))

    def rewritten(self, name, students, **changes):
        with (self.home / name).open("wb") as file:
            self.write(file, students, **changes)
        return self.home / name

    def copies(self, count):
        row, *work = self.students["alderana"]
        return ((replace(row, student=f"s{n:04}"), *work) for n in range(count))


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    return Class(tmp_path_factory.mktemp("class"))


@pytest.fixture(scope="module")
def tab():
    with chromium() as browser:
        tab, faults = browser.new_context(offline=True).new_page(), []
        tab.set_default_timeout(15_000)
        for event in "pageerror", "dialog", "console":
            tab.on(event, lambda fault: faults.append(fault))
        tab.on("request", lambda request: request.is_navigation_request() or faults.append(request))
        yield tab, faults


@pytest.fixture
def visit(tab, graded):
    """Goes to an address. The page must raise no error, open no dialog and ask for nothing."""
    page, faults = tab

    def visit(address="", file=graded.report, width=1280):
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(f"{file.as_uri()}#{address}")
        return page

    faults.clear()
    yield visit
    assert not faults


def texts(within, selector):
    return [" ".join(text.split()) for text in within.locator(selector).all_inner_texts()]


def names(page):
    return page.locator(".student .who a").all_text_contents()


def follow(within, text):
    within.get_by_role("link", name=text, exact=True).press("Enter")


def having(page, selector, text):
    return page.locator(selector).filter(has_text=text)


def test_a_mistake_whose_name_two_problems_share_leads_to_exactly_its_students(visit):
    page = visit("view=students")
    page.get_by_label("Needs a look").check()
    follow(page, "Overview")
    one = having(page, ".problem", "Problem one")
    assert texts(one, ".causes li")[0] == f"2 tripled {ADVICE}"
    follow(one, "tripled")
    assert names(page) == ["alderana", "Pat O'Brien"]
    expect(page.get_by_label("Needs a look (1)")).not_to_be_checked()
    page.get_by_label("Mistake").select_option(label="Problem two: tripled (1)")
    assert names(page) == ["youngcy"]


def test_filters_hold_on_the_same_problem_and_count_what_they_would_leave(visit):
    page = visit("view=students&verdict=wrong-answer&problem=five")
    assert names(page) == [MARKUP, "Pat O'Brien", "slaterbo"]
    assert page.locator("#problem option").all_text_contents()[1:] == [
        f"Problem {slug} ({count})" for slug, count in zip(SLUGS, [2, 1, 0, 0, 3, 0], strict=True)
    ]
    page.get_by_label("Mistake").select_option("one/tripled")
    assert texts(page, ".nobody") == ["No student fits these filters."]
    follow(page, "Clear filters")
    assert names(page) == EVERYONE


def test_the_place_survives_a_reload_going_back_and_sharing(visit):
    def place():
        controls = [page.locator(f"#{key}").input_value() for key in ("q", "verdict")]
        return *controls, page.locator("#look").is_checked(), names(page)

    page = visit("view=students")
    page.get_by_label("Verdict").select_option("wrong-answer")
    page.get_by_label("Search").press_sequentially("trip")
    follow(page, "Student")
    before = "trip", "wrong-answer", False, ["youngcy", "Pat O'Brien", "alderana"]
    page.get_by_label("Needs a look").check()
    after = "trip", "wrong-answer", True, ["youngcy", "Pat O'Brien"]
    page.reload()
    assert place() == after
    follow(page, "Pat O'Brien")
    shared = page.url.partition("#")[2]
    for expected in after, before:
        page.go_back()
        assert place() == expected
    page.go_back()
    page.go_back()  # past all that was typed
    assert place()[:2] == ("", "wrong-answer")
    page.goto("about:blank")
    assert texts(visit(shared), "#heading, nav .faint") == ["2 of 2", "Pat O'Brien"]


def test_an_address_that_is_out_of_date_says_so(visit):
    assert texts(visit("view=students&student=zed"), "#heading") == ["There is no student “zed”"]
    page = visit("view=students&mistake=gone/away&sort=constructor&page=-3")
    assert texts(page, "#mistake :checked, #count") == ["0 of 7", "gone: away (0)"]
    assert "isn’t among" in visit("view=similar&on=one&left=a").inner_text("#heading")


def test_late_students_have_a_count_a_filter_and_a_column(visit):
    page = visit()
    follow(having(page, ".figures div", "Late"), "1")
    assert names(page) == ["youngcy"]  # and not Slater
    page.get_by_label("Late (1)").uncheck()
    assert texts(page, ".late") == ["Late", *[""] * 6, "late"]


def test_each_problem_is_summed_up_and_has_its_own_cells(visit):
    page = visit()
    assert texts(page, ".problem header") == [
        f"Problem {slug} 7 graded · mean {100 * right / 7:.2f} / 100"
        for slug, right in zip(SLUGS, [4, 5, 5, 5, 3, 6], strict=True)
    ]
    assert texts(page, ".verdicts")[4] == "3 accepted 3 wrong answer 1 load error"
    assert texts(page, ".histogram b") == ["1", *[""] * 4, "1", "1", "", "3", "", "1"]
    two = having(page, ".problem", "Problem two")
    two.get_by_text("fail each group").click()
    expect(two.locator(".groups li")).to_have_text(["2examples", "2short", "2long"])
    follow(two, "long")
    assert names(page) == ["José", "youngcy"]
    assert texts(having(page, ".student", "youngcy"), ".part") == [
        "100",
        "0 tripled",
        "0 NameError",
        "0 no function named four",
        "100",
        "100",
    ]
    follow(page, "Problem two: fails long ×")
    assert names(page) == EVERYONE


@pytest.mark.parametrize(
    ("slug", "error", "cause"),
    [
        ("three", "NameError", "NameError: name 'np' is not defined"),
        ("four", "no function named four", "There is no function named four."),
    ],
)
def test_a_crash_or_a_missing_function_is_counted_and_named_in_the_row(visit, slug, error, cause):
    page = visit()
    problem = having(page, ".problem", f"Problem {slug}")
    assert f"1 {error}" in texts(problem, ".causes li")
    follow(problem, error)
    assert names(page) == ["youngcy"]
    assert page.inner_text("td.cause").startswith(cause)


def test_a_fault_of_form_is_counted_by_more_than_its_place(graded, visit):
    row, results, attempts = graded.students["kimdee"]
    cause = "loss: expected a float, got a list"
    slip = replace(results["one"], verdict=judge.Verdict.WRONG_FORMAT, cause=cause)
    path = graded.rewritten("slip.html", [(row, results | {"one": slip}, attempts)])
    assert texts(visit(file=path), ".causes li") == ["1 loss: expected a float"]


def test_an_entry_has_the_id_the_late_mark_each_problem_and_its_neighbours(visit):
    page = visit("view=students&student=youngcy")
    assert texts(page, ".inline:has(#heading), .grade") == ["youngcy id 103 late", "300 / 600"]
    assert texts(page, ".answer h3") == [f"Problem {slug}" for slug in SLUGS]
    assert [ADVICE in text for text in texts(page, ".answer")] == [False, True, *[False] * 4]
    assert texts(page, ".counted h4") == ["hw.py"]  # once, for all six
    expect(page.get_by_role("link", name="Next")).to_have_count(0)
    follow(page, "Previous")
    assert texts(page, "#heading") == ["slaterbo"]


def test_an_entry_shows_rival_files_and_earlier_attempts(visit):
    page = visit("view=students&student=Pat+O'Brien")
    assert texts(page, ".files li")[1].startswith(
        "other.py: graded, but doesn’t count for Problem one (0 / 100), Problem two (100 / 100)"
    )
    assert texts(page, ".attempts h4") == ["other.py"]
    assert texts(page, ".attempts .code div")[-1] == "# a rival"
    page = visit("view=students&student=kimdee")
    first, second = page.locator(".attempts details").all()
    expect(second).to_contain_text("counts")
    first.locator("summary").press("Enter")
    expect(first.get_by_role("listitem")).to_have_text("hw.py: an earlier attempt")
    assert texts(first, ".code div")[-1] == "# an early try"


def test_search_finds_names_as_people_write_them_and_says_when_it_cannot(visit):
    page = visit("view=students")
    for query, found in [
        ("Alder, Ana", "alderana"),
        ("Ana Alder", "alderana"),
        ("O’Brien", "Pat O'Brien"),
        ("obrien", "Pat O'Brien"),
        ("jose", "José"),
        ("102", "slaterbo"),
        ("SyntaxError", "José"),
        ("name error", "youngcy"),
    ]:
        page.get_by_label("Search").fill(query)
        assert names(page) == [found], query
    page.get_by_label("Search").fill(f"zed {MARKUP}")
    assert texts(page, ".nobody")[0].endswith(f"matches “zed {MARKUP}”.")
    page = visit("view=students&late=1&q=alder")
    follow(page, "Show the 1 student that it finds without them")
    assert names(page) == ["alderana"]


def test_unlisted_wrong_answers_are_grouped_by_behaviour(visit):
    page = visit("view=unlisted")
    assert texts(page, ".behaviours h3, .behaviours > details") == [
        "Problem five",
        "1 answer like no other",
    ]
    assert texts(page, ".behaviour p") == [
        "On the small inputs tried, the result is the expected value multiplied by 2.5.",
        "Pat O'Brien · slaterbo",
    ]
    page.get_by_text("The feedback and code of").click()
    expect(page.locator(".example .code")).to_contain_text("x * 4 + x")
    follow(page, "2 students")
    assert names(page) == ["Pat O'Brien", "slaterbo"]
    page.go_back()
    expect(page.locator(".example")).to_be_visible()


@pytest.fixture(scope="module")
def whole_term(graded):
    """With all that a roster, an assignment file and the search for copies add."""
    (ana, *work), bo = graded.students["alderana"], graded.students["slaterbo"]
    points = dict.fromkeys(SLUGS, 5) | {"one": 0, "essay": 7}
    steps = ["The parts add up to 32.", f"Changed to 30: {MARKUP}"]
    absent = replace(ana, student="Eve Fox", scores={}, verdicts={}, total=None, is_missing=True)
    students = [
        (replace(ana, points=points, steps=steps, late=True, penalty=2, total=30), *work),
        (replace(absent, points={}), {}),
        (replace(bo[0], is_unlisted=True, points=points, total=32), *bo[1:]),
    ]
    match = Match(Lines("hw.py", 3, 4), Lines("hw.py", 10, 12))
    pair = Pair(("alderana", "slaterbo"), "two", 0.9, [f"Both have {MARKUP}."], [match])
    worth = dict.fromkeys(SLUGS, 5) | {"essay": 10}
    return graded.rewritten("term.html", students, worth=worth, points=40, similar=[pair])


def test_points_penalties_and_the_roster_are_shown(visit, whole_term):
    page = visit(file=whole_term)
    assert texts(page, ".figures div")[:3] == ["Students 3", "Mean 31", "Median 31"]
    follow(having(page, ".figures div", "Missing"), "1")
    assert texts(page, ".student .who, .student .total") == ["Eve Fox 101 missing", "–"]
    follow(page, "Eve Fox")
    assert texts(page, ".grade") == ["No grade yet"]
    assert names(visit("view=students&ungraded=1", whole_term)) == ["Eve Fox"]
    assert names(visit("view=students&unmatched=1", whole_term)) == ["slaterbo"]
    page = visit("view=students&late=1", whole_term)
    assert texts(page, ".student td") == ["late −2", "0 tripled", *["5"] * 5, "7", "30"]
    follow(page, "alderana")
    assert texts(page, ".parts tr")[-1] == "essay by hand 7 / 10"
    assert texts(page, ".steps li") == ["The parts add up to 32.", f"Changed to 30: {MARKUP}"]


def test_a_similar_pair_is_side_by_side_with_the_shared_lines_marked(visit, whole_term):
    page = visit("view=similar", whole_term)
    follow(page, "alderana and slaterbo")
    assert texts(page, ".evidence li") == [f"Both have {MARKUP}."]
    left, right = page.locator(".side").all()
    assert texts(left, ".shared") == ["def two(x):", "return x + x"]
    assert texts(right, ".shared") == ["return 5 * x", "def six(x):", "return x + x"]
    assert left.bounding_box()["y"] == right.bounding_box()["y"]
    follow(right, "slaterbo")
    assert texts(page, ".alike li") == ["alderana, on Problem two"]


def test_every_view_fits_a_phone_with_six_problems(visit, whole_term):
    sticking_out = """() => [...document.querySelectorAll("body *")]
        .filter((each) => !each.matches(".columns, .why, .label"))
        .filter((each) => each.getBoundingClientRect().right > 390
            || (each.clientWidth && each.scrollWidth > each.clientWidth + 1))
        .map((each) => each.outerHTML.slice(0, 80))"""
    pair = "view=similar&on=two&left=alderana&right=slaterbo"
    assert visit(pair, whole_term, width=390).evaluate(sticking_out) == []
    for address in "", "view=unlisted", "view=students&student=youngcy", "view=students":
        page = visit(address, width=390)
        assert page.evaluate(sticking_out) == [], address
    heights = page.locator("tbody").evaluate_all("all => all.map((each) => each.offsetHeight)")
    assert len(heights) == 7
    assert max(heights) < 250


def test_the_keyboard_alone_goes_through_the_students_and_back(visit):
    def focused():
        return page.evaluate("document.activeElement.textContent")

    def tab_to(text):
        for _ in range(30):
            page.keyboard.press("Tab")
            if focused() == text:
                return page.keyboard.press("Enter")
        raise AssertionError(f"Tab never reaches {text}")

    page = visit()
    page.reload()
    tab_to("Students 7")
    tab_to("alderana")
    assert focused() == "alderana"
    page.keyboard.press("Shift+Tab")
    for _ in range(2):
        page.keyboard.press("Enter")  # Next keeps the focus
    assert texts(page, "#heading") == ["kimdee"]
    follow(page, "← All students")
    assert (focused(), names(page)) == ("kimdee", EVERYONE)


def test_what_students_write_stays_text(visit):
    page = visit("view=students")
    follow(page, MARKUP)
    assert page.title() == f"{MARKUP} · HW 3"
    lines = page.locator(".code div").all_text_contents()
    assert lines == (HOSTILE.replace("\u202e", r"\u202e") + homework(five="7 * x")).split("\n")[:-1]
    assert page.locator("img").count() == 0


def test_the_policy_is_strict_and_is_the_one_that_a_server_is_given(visit):
    assert visit().get_attribute("meta[http-equiv]", "content") == policy()
    assert policy().startswith("default-src 'none'; ")
    assert "unsafe" not in policy()


def test_a_large_class_is_shown_a_page_at_a_time(visit, graded):
    page = visit("view=students", graded.rewritten("large.html", graded.copies(250)))
    assert len(names(page)) == 100  # what keeps it quick
    follow(page, "s0099")
    follow(page, "Next")
    follow(page, "← All students")
    assert names(page)[0] == "s0100"
    page.get_by_label("Search").fill("s0249")
    assert names(page) == ["s0249"]


def test_a_very_long_file_is_shown_whole_when_asked(visit, graded):
    row, results, _ = graded.students["alderana"]
    long = replace(results["one"].submission, program=Program({"hw.py": "x\n" * 2001}))
    student = row, {"one": replace(results["one"], submission=long)}
    page = visit("view=students&student=alderana", graded.rewritten("long.html", [student]))
    assert page.locator(".code div").count() == 2000
    page.get_by_text("Show all 2001 lines").press("Enter")
    assert page.locator(".code div").count() == 2001


def test_a_class_without_students_has_a_page(visit, graded):
    page = visit(file=graded.rewritten("empty.html", []))
    assert texts(page, ".figures div")[:2] == ["Students 0", "Mean –"]
    follow(page, "Students 0")
    assert texts(page, ".nobody") == ["There are no students yet."]


def test_writing_the_page_keeps_nothing_of_the_students(graded):
    class Sink(io.RawIOBase):
        def write(self, data):
            return len(data)

    tracemalloc.start()
    graded.write(Sink(), graded.copies(2000))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 100_000  # of a page of many megabytes


def test_the_overview_has_the_notes_on_the_class(visit, graded):
    notes = [f"This work came with no submission time: {MARKUP}."]
    page = visit(file=graded.rewritten("notes.html", graded.copies(1), notes=notes))
    expect(page.locator(".remarks li")).to_have_text(notes)

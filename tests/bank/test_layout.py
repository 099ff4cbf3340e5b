"""Problems in a folder for each track, and problems that are steps of several tracks."""

import pytest

import judge
from judge.problem.catalog import Catalog
from judge.problem.skimming import entry_of, read_entry
from tests.bank.support import SLUGS, source, write
from tests.support import write_problem

RIGHT = "def double(x):\n    return x + x\n"


@pytest.fixture(autouse=True)
def _in_a_course(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def move_into(track, home):
    for file in home / "problems/double.yaml", home / "solutions/double.py":
        (file.parent / track).mkdir()
        file.rename(file.parent / track / file.name)


def test_a_problem_in_a_tracks_folder_is_found_with_its_reference(tmp_path, sandbox):
    write_problem(tmp_path)
    move_into("basics", tmp_path)
    [report] = judge.check(write(tmp_path, RIGHT), sandbox=sandbox)
    assert (report.problem, report.verdict) == ("double", "accepted")


def test_a_folder_without_a_twin_keeps_its_solutions_beside_it(tmp_path, sandbox):
    write_problem(tmp_path / "problems").parent.rename(tmp_path / "problems/hw1")
    assert Catalog().local() == []
    [report] = judge.check(write(tmp_path, RIGHT), "problems/hw1/double.yaml", sandbox=sandbox)
    assert report.verdict == "accepted"


def test_one_slug_in_two_tracks_folders_is_an_error(tmp_path):
    for track in "a", "b":
        write_problem(tmp_path)
        move_into(track, tmp_path)
    with pytest.raises(judge.UsageError, match=r"a/double\.yaml and b/double\.yaml"):
        judge.list_problems()


def test_a_file_cannot_import_a_reference_from_a_tracks_folder(tmp_path, sandbox):
    write_problem(tmp_path)
    move_into("basics", tmp_path)
    file = write(tmp_path, "from solutions.basics.double import double")
    assert judge.check(file, "double", sandbox=sandbox)[0].score == 0


def test_a_class_keeps_its_results_when_the_problem_moves(tmp_path):
    write_problem(tmp_path)
    (tmp_path / "class").mkdir()
    write(tmp_path / "class", RIGHT, "ana.py")
    assert judge.grade(["class"], ["double"], "out", jobs=1).graded == 1
    move_into("basics", tmp_path)
    assert judge.grade(["class"], ["double"], "out", jobs=1).graded == 0


def test_a_problem_has_a_place_in_each_of_its_tracks(tmp_path):
    write_problem(tmp_path, track={"name": "own", "step": 1}, also_in=[{"name": "bert", "step": 7}])
    catalog = Catalog()
    own, bert = catalog.places(catalog.find("double"))
    assert (own.track, own.step, own.last_step, own.previous) == ("own", 1, 1, None)
    assert (bert.step, bert.previous.slug, bert.next) == (7, "bert-fine-tuning", None)
    assert "Step 6 of 7 in bert · Previous: `bert-pooler` · Next: `double`" in judge.show(
        "bert-fine-tuning"
    )
    assert [entry.slug for entry in catalog.select(["bert", "own"])][5:] == [
        "bert-fine-tuning",
        "double",
    ]


def test_a_copy_under_another_slug_joins_no_track():
    judge.new_problem("mine", "positional-encoding")
    assert Catalog().find("mine").steps == {}


@pytest.mark.parametrize("slug", SLUGS)
def test_a_skimmed_problem_is_listed_as_it_would_be_if_read_whole(slug):
    path = source(slug).path
    assert read_entry(path) == entry_of(path, source(slug).problem)


def test_a_bundled_problems_old_path_leads_to_its_slug():
    with pytest.raises(judge.UsageError, match="did you mean the slug softmax"):
        judge.show("problems/softmax.yaml")

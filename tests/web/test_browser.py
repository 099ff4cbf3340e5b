"""Both kinds of site in a real browser."""

import re

from playwright.sync_api import expect

from tests.browser import MARKUP
from tests.support import edited
from tests.web.support import DOUBLE, TRIPLE, Client

TEXT = "ace.edit('editor').getValue()"


def opened(context, client, slug=None):
    page = context.new_page()
    page.goto(client.link)
    assert client.token not in page.url
    if slug:
        page.goto(f"{page.url}problems/{slug}")
        expect(page.locator("#saved")).not_to_be_empty()
    return page


def write(page, source):
    page.locator("#editor").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(source)


def holds(page, text):
    """Waits until the editor has it. The page's policy allows no `wait_for_function`."""
    expect(page.locator("#editor .ace_text-layer")).to_contain_text(text)


def test_a_learner_finds_a_problem_fails_learns_why_and_solves_it(context, practice):
    page = opened(context, practice)
    page.keyboard.press("/")
    page.keyboard.insert_text("bert fine tuning")
    expect(page.locator(".track a:visible")).to_have_count(1)
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    order = "6.of.6 Fine hard Visualization Examples Hints Requirements Constraints Previous"
    expect(page.locator("#statement")).to_contain_text(re.compile(order.replace(" ", ".*"), re.S))
    expect(page.locator("#statement mfrac")).to_have_count(2)
    hints = page.locator("#hints summary:visible")
    for count in 1, 2:
        expect(hints).to_have_count(count)
        hints.last.press("Enter")
    holds(page, "def bert_fine_tuning_step")

    steps, result = page.locator(".band", has=page.locator(".steps")), page.locator(".band").last
    page.get_by_role("button", name="position-0 states").press("ArrowRight")
    expect(steps.locator(".current tbody td")).to_have_text(["0.25", "-0.15", "-0.25", "0.35"])
    page.get_by_label("learning_rate", exact=True).fill("1")
    expect(result.locator("tbody td").first).to_have_text("0.4007")
    page.get_by_label("classifier_b[0]").fill("1.05")
    expect(steps.locator(".current tbody td").first).to_have_text("1.25")
    page.get_by_label("labels[0]").fill("7")
    expect(page.locator("#visualization")).to_contain_text("labels holds 7")

    write(page, edited(("    rows =", "    print('<b>', batch_size)\n    1 / 0\n    rows =")))
    page.keyboard.press("Control+Enter")
    expect(page.locator("#result h2")).to_contain_text("Runtime error")
    expect(page.locator(".printed").first).to_have_text("<b> 2")
    expect(page.locator(".ace_gutter-cell.ace_error")).to_have_text("7")

    wrong = edited(("-= 1\n    d_logits = d_logits / batch_size", "-= 1"))
    write(page, wrong)
    page.keyboard.press("Control+Enter")
    page.keyboard.press("Control+Shift+Enter")  # while that runs
    expect(page.locator("#result h2")).to_contain_text("/100")
    expect(page.locator("#result .said").first).to_contain_text("Likely cause")
    expected, own = page.locator("#result .pair").first.locator("figure").all()
    assert own.locator("mark").all_inner_texts() != expected.locator("mark").all_inner_texts() != []
    expect(page.locator("#result .pair").last.locator("mark")).to_have_count(0)  # the loss is right
    expect(page.locator(".ace_gutter-cell.ace_warning")).to_have_text("15")
    page.get_by_role("button", name="See your values").click()
    expect(page.locator(":focus")).to_contain_text("gradient of the logits")
    expect(steps.locator("figcaption b")).to_have_text(["Expected", "Yours"])

    write(page, edited())
    page.get_by_role("button", name="Use as my input").click()
    page.keyboard.press("Control+Enter")
    expect(page.locator("#result h2")).to_have_text("Matches the reference")
    expect(page.get_by_role("tab", name="Reference")).to_be_hidden()
    page.get_by_role("button", name="Submit").first.click()
    page.get_by_role("button", name="See the reference").click()
    expect(page.locator("#reference")).to_contain_text("log_probs")
    page.get_by_role("tab", name="History").click()
    page.get_by_role("button", name="Reopen").last.click()
    expect(page.locator("#result h2")).to_contain_text("Wrong answer")
    assert page.evaluate(TEXT) == wrong

    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    page.goto(practice.origin)  # without the secret path
    expect(page.locator("li", has_text="Fine-tuning a BERT")).to_contain_text("solved")


def test_a_draft_outlives_a_reload_a_second_tab_and_a_restart(context, practice):
    first, second = (opened(context, practice, "double") for _ in range(2))
    expect(first.locator("h1")).to_have_text(f"Double {MARKUP}")  # a problem's own text stays text
    expect(first.locator("img, #statement [href^=javascript]")).to_have_count(0)
    write(first, "# typed just before a reload")
    first.reload()
    holds(first, "just before a reload")

    second.route("**/drafts", lambda route: route.abort())  # so that it can't catch up
    write(second, "# from the second tab")
    expect(second.locator("#saved")).to_have_text("Saved in this browser only")
    second.unroute("**/drafts")
    second.keyboard.press("Control+s")
    expect(second.locator("#saved")).to_have_text("Saved")
    second.get_by_role("tab", name="History").click()
    expect(second.locator("#history")).to_contain_text("just before a reload")
    second.close()

    old = Client(practice.link)
    practice.kill()
    try:
        write(first, "# typed while it was down")
    finally:
        practice.start()
    assert old.ask("/").status == 401
    first.keyboard.press("Control+Enter")
    expect(first.locator("#result")).to_contain_text("signed out, and your code is kept")
    opened(context, practice).close()
    first.reload()  # at the last start's path
    holds(first, "while it was down")
    first.get_by_role("button", name="Reset").click()
    holds(first, "def ")
    expect(first.locator("#saved")).to_have_text("Saved")
    first.get_by_role("tab", name="History").click()
    kept = ["while it was down", "the second tab"]
    expect(first.locator("#history pre")).to_contain_text(kept)


def test_a_student_submits_late_and_the_instructor_sees_it_come_in(context, classroom, tmp_path):
    name = f"Kim {MARKUP}"
    instructor = context.browser.new_page()
    instructor.clock.install()
    instructor.goto(classroom.link)
    instructor.get_by_role("link", name=re.compile("^Students")).click()
    row = instructor.locator("tr", has_text=name)
    expect(row).to_be_visible()
    expect(row).not_to_contain_text("27")
    instructor.keyboard.press("Tab")  # a reload would lose the keyboard's place

    page = opened(context, classroom.students[name], "double")
    expect(page.locator("#who")).to_have_text(name)
    expect(page.locator("#deadline")).to_contain_text("is late, and loses 10%")
    expect(page.locator("#visualization table")).to_have_count(2)
    expect(page.locator("#visualization input")).to_have_count(0)
    page.evaluate("asked = []; confirm = (text) => asked.push(text) > 1; null")
    write(page, TRIPLE)
    for outcome in "Nothing was submitted", "That costs 10%":
        page.locator("#submit").click()
        expect(page.locator("#result")).to_contain_text(outcome)
    (tmp_path / "mine.py").write_text(DOUBLE)
    page.locator("#file").set_input_files(tmp_path / "mine.py")
    expect(page.locator("#result h2")).to_contain_text("Accepted")
    assert page.evaluate("asked.length") == 2 and page.evaluate(TEXT) == DOUBLE
    expect(page.get_by_text("reference").filter(visible=True)).to_have_count(0)

    instructor.clock.fast_forward("10:00")
    expect(instructor.locator("#live-count")).to_contain_text("reload for the newest")
    instructor.get_by_text("On the practice cases").click()
    instructor.clock.fast_forward("10:00")
    expect(row).to_contain_text("27")
    instructor.get_by_role("link", name="Links").click()
    instructor.once("dialog", lambda dialog: dialog.accept())
    instructor.get_by_role("button", name="Renew the link of Kim").click()
    expect(instructor.locator("li", has_text=name)).to_contain_text("new link")
    instructor.get_by_role("button", name="Sign out").click()
    page.reload()
    for each in page, instructor:
        expect(each.locator("h1")).to_have_text("Not signed in")
    instructor.close()

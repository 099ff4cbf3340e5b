from pathlib import Path

import pytest
import yaml

from judge.testing import assert_verdict
from tests.bank.support import write

STYLES = yaml.safe_load(Path(__file__).with_name("styles.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("slug", "style"), [(slug, style) for slug in STYLES for style in STYLES[slug]]
)
def test_a_file_in_another_style_gets_its_verdict_and_diagnosis(slug, style, tmp_path, sandbox):
    file = write(tmp_path, f"import math\nimport numpy as np\n{style['code']}")
    mistake = style.get("mistake")
    verdict = style.get("verdict", "wrong-answer" if mistake else "accepted")
    assert_verdict(file, slug, verdict, mistake=mistake, sandbox=sandbox)

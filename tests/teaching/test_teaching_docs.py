import re

from tests.browser.harness import ROOT


def test_the_examples_in_the_manual_run_and_give_what_it_says():
    manual = (ROOT / "docs/teaching.md").read_text(encoding="utf-8")
    blocks = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    names, claims = {}, 0
    for block in blocks:
        exec(block, names)
        for expression, result in re.findall(r"^(\S.*?)  # → (.*)$", block, re.MULTILINE):
            assert str(eval(expression, names)) == result
            claims += 1
    assert claims >= 4

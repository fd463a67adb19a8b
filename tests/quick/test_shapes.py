"""A name that the build does not hand to a page fails the checks."""

from shapes.__main__ import declarations, undeclared_facts
from tests.support.commands import ROOT, run
from wordworks.kinds.proxle import shapes


def test_a_misspelt_fact_fails_in_a_template_and_in_a_script(tmp_path):
    (tmp_path / "page.html.j2").write_text("{{ game.facts.steps }} {{ game.facts.stesp }}")
    [fault] = undeclared_facts(shapes, tmp_path)
    assert fault.endswith("has no stesp")

    script = "declare const facts: Facts;\nfacts.steps;\nfacts.stesp;"
    (tmp_path / "main.ts").write_text("".join(declarations(shapes)) + script)
    tsc = run(
        "node", ROOT / "node_modules/typescript/bin/tsc", "--noEmit", "main.ts", cwd=tmp_path, check=False
    )
    assert (tsc.stdout.count("error"), "'stesp'" in tsc.stdout) == (1, True)

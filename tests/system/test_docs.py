"""Runs the manual: each page's `sh` blocks in order, and its `yaml` blocks as configurations."""

import re

import pytest
from harness import ROOT, credence, run

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("examples/**/README.md"))]


def blocks(page):
    return re.findall(r"^```(sh|yaml)\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def name_of(page):
    return str(page.relative_to(ROOT))


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=name_of)
def test_commands_and_configurations_run(page, tmp_path):
    for folder in ("examples", "configs"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    script = []
    for language, text in blocks(page):
        if language == "sh":
            script.append(text)
            continue
        named = re.match(r"# (\S+\.yaml)\b", text)
        name = named[1] if named else f"block-{len(script)}.yaml"
        script.append(f"cat > {name} <<'END OF BLOCK'\n{text}END OF BLOCK\n")
        # `train` reads the whole configuration before it meets the missing log or a missing index.
        (tmp_path / "check.yaml").write_text(text)
        refusal = credence("train", "none", "--config", "check.yaml", "--output", "none", cwd=tmp_path, status=1)
        assert not re.search(r"check\.yaml[:,]", refusal.stderr), text
    run("bash", "-e", "-c", "".join(script), cwd=tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    for path, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


def test_the_demo_ends_with_a_zip_code_heard_in_a_wav_file():
    assert re.search(r"\b\d{5}\b.*(accept|confirm)", run(ROOT / "examples/demo", "--built").stdout.splitlines()[-1])

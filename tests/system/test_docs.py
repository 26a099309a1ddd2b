"""Runs the manual. manual.py says how a page marks its commands, files and output."""

import os
import re

import pytest
from harness import BUILD, ROOT, credence, run
from manual import FENCE, PAGES, blocks_of, follow, name_of, needs_the_python_package


def pages_with(language):
    return [page for page in PAGES if any(block.language == language for block in blocks_of(page))]


# tests/python follows the pages that need the wheel.
@pytest.mark.parametrize("page", [page for page in pages_with("sh") if not needs_the_python_package(page)], ids=name_of)
def test_commands_print_what_the_page_shows(page, tmp_path):
    as_in_devenv = {"PKG_CONFIG_PATH": str(BUILD / "meson-uninstalled"), "LD_LIBRARY_PATH": str(BUILD / "capi")}
    follow(page, tmp_path, os.environ | as_in_devenv)


@pytest.mark.parametrize("page", pages_with("yaml"), ids=name_of)
def test_configurations_are_valid(page, tmp_path):
    for text in (block.text for block in blocks_of(page) if block.language == "yaml"):
        # `train` reads the whole configuration before it meets the missing log or a missing index.
        (tmp_path / "check.yaml").write_text(text)
        refusal = credence("train", "none", "--config", "check.yaml", "--output", "none", cwd=tmp_path, status=1)
        assert not re.search(r"check\.yaml[:,]", refusal.stderr), text


@pytest.mark.parametrize(
    ("commands", "shown", "complaint"),
    [
        ("seq 3", "1\n2\n3", None),
        ("seq 5", "1\n...\n5", None),
        ("echo 'zip   0.9919'; echo", "zip 0.99...", None),
        ("credence apply missing.jsonl | jq .", "...", "a command failed"),
        ("false\necho done", "done", "a command failed"),
        ("seq 3", "1\n2", "but prints"),
        ("seq 3", "1\n...\n4", "but prints"),
        ("seq 2", "1...2", "but prints"),
        ("echo 0.9819", "0.99...", "but prints"),
        ("echo 1; echo warning >&2", "1", "but prints"),
    ],
)
def test_a_page_that_is_wrong_fails(commands, shown, complaint, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"```sh\n{commands}\n```\n\nIt prints:\n\n```text\n{shown}\n```\n")
    if complaint is None:
        follow(page, tmp_path)
        return
    with pytest.raises(AssertionError, match=complaint):
        follow(page, tmp_path)


def links_of(page):
    return re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text())


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=name_of)
def test_links_lead_somewhere(page):
    for path, heading in links_of(page):
        target = page.parent / path if path else page
        assert target.exists(), path
        if heading:
            titles = re.findall(r"^#+ (.*)", FENCE.sub("", target.read_text()), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
            assert heading in anchors, f"{path}#{heading}"


def test_the_readme_lists_every_page():
    assert {name_of(page) for page in ROOT.glob("docs/*.md")} <= {path for path, _ in links_of(ROOT / "README.md")}


def test_the_demo_ends_with_a_zip_code_heard_in_a_wav_file():
    assert re.search(r"\b\d{5}\b.*(accept|confirm)", run(ROOT / "examples/demo", "--built").stdout.splitlines()[-1])

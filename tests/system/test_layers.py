"""A folder includes only from those that docs/architecture.md allows it, and the run time links nothing of learn/."""

import re

import pytest
from harness import BUILD, ROOT, run

ROWS = re.findall(r"^\| `([\w/]+)` \|.*\|(.*)\|$", (ROOT / "docs/architecture.md").read_text(), re.MULTILINE)
ALLOWED = {folder: re.findall(r"`([\w/]+)`", uses) for folder, uses in ROWS if (ROOT / folder).is_dir()}


def includes(folder):
    sources = [path for path in (ROOT / folder).rglob("*") if path.suffix in (".h", ".hpp", ".cpp")]
    return {name for path in sources for name in re.findall(r'#include ["<](.*)[">]', path.read_text())}


def reachable(folder):
    """The folder, those that its row names, and theirs in turn."""
    named = [other for other in ALLOWED if other.split("/")[-1] in ALLOWED[folder]]
    return {folder}.union(*map(reachable, named))


def test_every_folder_has_a_row():
    folders = {f"{top}/{path.name}" for top in ("core", "learn") for path in (ROOT / top).iterdir() if path.is_dir()}
    assert folders | {"plugin", "capi", "tools"} <= set(ALLOWED)


@pytest.mark.parametrize("folder", ALLOWED)
def test_a_folder_includes_only_what_its_row_allows(folder):
    used = {other for other in ALLOWED for name in includes(folder) if name.startswith(other + "/")}
    assert used <= reachable(folder)


def test_only_the_plugin_uses_gstreamer():
    for folder in set(ALLOWED) - {"plugin"}:
        assert not [name for name in includes(folder) if name.startswith(("gst/", "glib"))], folder


@pytest.mark.parametrize("library", ["plugin/libgstcredence.so", "capi/libcredence.so"])
def test_the_run_time_is_built_from_nothing_of_learn(library):
    commands = run("ninja", "-C", BUILD, "-t", "commands", (BUILD / library).resolve().relative_to(BUILD)).stdout
    assert "core/libcredence-call.a" in commands
    assert not re.search(r"learn/|eigen3|prometheus|sodium", commands)

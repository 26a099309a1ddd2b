"""The includes point one way, in the order of docs/architecture.md."""

import re

from harness import ROOT

LAYERS = re.findall(r"^\| `(\w+)` \|", (ROOT / "docs/architecture.md").read_text(), re.MULTILINE)


def includes(folder):
    sources = [path for path in (ROOT / folder).rglob("*") if path.suffix in (".h", ".hpp", ".cpp")]
    return {name for path in sources for name in re.findall(r'#include ["<](.*)[">]', path.read_text())}


def layers_used(folder):
    return {name.split("/")[1] for name in includes(folder) if name.startswith("core/")}


def test_a_layer_includes_only_those_before_it():
    assert set(LAYERS) == {path.name for path in (ROOT / "core").iterdir() if path.is_dir()}
    for position, layer in enumerate(LAYERS):
        assert layers_used(f"core/{layer}") <= set(LAYERS[: position + 1]), layer


def test_the_core_is_free_of_gstreamer():
    assert not [name for name in includes("core") if name.startswith(("gst/", "glib", "plugin/", "tools/"))]


def test_the_run_time_needs_no_training_or_evaluation():
    assert not (layers_used("plugin") | layers_used("core/capi")) & {"training", "evaluation"}

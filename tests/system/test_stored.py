"""Files of every released format still open, and mean what they did. Never regenerate these fixtures."""

import pytest
from harness import ROOT, credence, example_log, lines, records

STORED = ROOT / "tests/fixtures/stored"


def test_a_model_of_format_1_gives_the_scores_that_it_gave():
    calls = lines(example_log("zip.dev")[:10])
    results = records(credence("apply", "--model", STORED / "format-1.model", stdin=calls).stdout)
    for result, then in zip(results, records((STORED / "format-1.scores.jsonl").read_text()), strict=True):
        now = [item["calibrated"] for item in [result, *result["words"], *result["slots"]]]
        assert now == pytest.approx(then, abs=2e-4)


def test_an_index_of_format_1_is_searched():
    [answer] = records(credence("search", STORED / "format-1.index", "pennymart").stdout)
    assert (answer["matches"][0]["id"], answer["matches"][0]["city"]) == ("1", "Dunmore")

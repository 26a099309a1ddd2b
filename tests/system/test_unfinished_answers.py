"""A part of an answer is not taken for the whole of it, and a word beside it is not taken for a part."""

import json

import pytest
from harness import credence, lines, records


def last_slot(folder, slot, log):
    (folder / "ivr.yaml").write_text(json.dumps({"slots": {"it": slot}}))
    (found,) = records(credence("apply", "--config", folder / "ivr.yaml", stdin=lines(log)).stdout)[-1]["slots"]
    return found["value"], found.get("ambiguous", False)


@pytest.mark.parametrize("mark", ["-", "...", "\N{HORIZONTAL ELLIPSIS}", "\N{EM DASH}", "\N{EN DASH}", "", "."])
@pytest.mark.parametrize(
    ("slot", "text", "value"),
    [
        ({"type": "number"}, "twenty", "20"),
        ({"type": "spelling"}, "S M I", "SMI"),
        ({"type": "email"}, "ann at example dot co", "ann@example.co"),
        ({"type": "phrases", "values": ["cancel"]}, "cancel", "cancel"),
    ],
)
def test_a_mark_shows_that_the_speech_was_cut_off(tmp_path, slot, text, value, mark):
    assert last_slot(tmp_path, slot, [{"text": text + mark}]) == (value, mark not in ("", "."))


@pytest.mark.parametrize(
    ("slot", "text", "value", "is_ambiguous"),
    [
        ({"type": "datetime"}, "tomorrow at", "tomorrow", True),
        ({"type": "date"}, "Tuesday the, um", "tuesday", True),
        ({"type": "date"}, "Tuesday then", "tuesday", False),
        ({"type": "digits"}, "1234 and then", "1234", True),
        ({"type": "digits"}, "it ends in 1234", "1234", True),
        ({"type": "digits", "length": "4-16"}, "the last four are 1234", "1234", True),
        ({"type": "digits", "length": 4}, "it ends in 1234", "1234", False),
        ({"type": "digits", "length": 4}, "the last four are 1234", "1234", False),
        ({"type": "spelling"}, "it ends with T H", "TH", True),
        ({"type": "spelling"}, "OK, S-M-I-T-H.", "SMITH", False),
        ({"type": "spelling"}, "S M I T H, OK?", "SMITH", False),
        ({"type": "spelling"}, "OK, A, F, O, R", "OKAFOR", True),
        ({"type": "spelling"}, "OK my name is S M I T H", "SMITH", False),
        ({"type": "spelling"}, "OK it's S M I T H", "SMITH", False),
        ({"type": "spelling"}, "Oh, OK. S-M-I-T-H.", "SMITH", False),
        ({"type": "spelling"}, "O.K., S M I T H", "OKSMITH", True),
        ({"type": "spelling"}, "OK A F O R", "OKAFOR", True),
        ({"type": "spelling"}, "O-K-A-F-O-R", "OKAFOR", False),
        ({"type": "email"}, "OK, ann at example dot com", "ann@example.com", False),
        ({"type": "email"}, "OK ann at example dot com", "okann@example.com", True),
        ({"type": "code", "pattern": "AA 9999"}, "OK, AB 1234", "AB1234", False),
        ({"type": "code", "pattern": "AA 9999"}, "OK 1234", "OK1234", False),
    ],
)
def test_the_words_at_the_edges_of_a_value(tmp_path, slot, text, value, is_ambiguous):
    assert last_slot(tmp_path, slot, [{"text": text}]) == (value, is_ambiguous)


@pytest.mark.parametrize("slot", [{"type": "date"}, {}])
@pytest.mark.parametrize(
    ("before", "is_ambiguous"),
    [("Any day except.", True), ("I cannot do", True), ("the day after", True), ("I don't know", False), ("no", False)],
)
def test_a_check_reads_how_the_turn_before_broke_off(tmp_path, slot, before, is_ambiguous):
    log = [{"text": before}, {"text": "Monday"}, {"check": {"name": "it", "value": "monday"}}]
    assert last_slot(tmp_path, slot, log) == ("monday", is_ambiguous)

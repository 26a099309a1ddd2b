"""An origin is not accepted as the destination, nor the other way round."""

import json

import pytest
from harness import credence, lines, records


def doubts(folder, config, log):
    (folder / "ivr.yaml").write_text(json.dumps(config))
    last = records(credence("apply", "--config", folder / "ivr.yaml", stdin=lines(log)).stdout)[-1]
    return [slot.get("ambiguous", False) for slot in last["slots"]]


@pytest.mark.parametrize(
    "names",
    [("origin", "destination"), ("from_city", "to_city"), ("fromCity", "toCity"), ("trip.PICKUP", "trip.DROPOFF")],
)
@pytest.mark.parametrize(
    ("locale", "text", "origin", "destination"),
    [
        ("en", "I want to fly from Boston to Denver", "Boston", "Denver"),
        ("en", "Boston to Denver, please", "Boston", "Denver"),
        ("en", "to the airport from um the station", "station", "airport"),
        ("en", "Denver from Boston", "Boston", "Denver"),
        ("de", "von Bonn nach Köln", "Bonn", "Köln"),
        ("es", "de Madrid a Sevilla", "Madrid", "Sevilla"),
        ("fr", "de Lyon à Nice", "Lyon", "Nice"),
        ("pl", "z Opola do Radomia", "Opola", "Radomia"),
    ],
)
def test_swapped_ends_are_ambiguous_in_a_result_and_in_a_check(tmp_path, names, locale, text, origin, destination):
    config = {"locale": locale}
    for values, is_swapped in (((origin, destination), False), ((destination, origin), True)):
        slots = [{"name": name, "value": value} for name, value in zip(names, values, strict=True)]
        assert doubts(tmp_path, config, [{"text": text, "slots": slots}]) == [is_swapped, is_swapped]
        for slot in slots:
            assert doubts(tmp_path, config, [{"text": text}, {"check": slot}]) == [is_swapped]


@pytest.mark.parametrize(
    ("name", "text", "is_ambiguous"),
    [
        ("from_account", "savings", False),
        ("from_account", "from my savings account", False),
        ("from_account", "to savings", True),
        ("to_account", "to savings", False),
        ("to_account", "into my savings", False),
        ("to_account", "from savings", True),
        ("account", "from savings", True),
        ("from_or_to", "from savings", True),
        ("total", "into savings", True),
    ],
)
def test_a_found_phrase_may_follow_only_its_own_preposition(tmp_path, name, text, is_ambiguous):
    config = {"slots": {name: {"type": "phrases", "values": ["savings", "checking"]}}}
    assert doubts(tmp_path, config, [{"text": text}]) == [is_ambiguous]


def test_a_start_may_still_be_a_bound(tmp_path):
    config = {"slots": {"departure": {"type": "time"}}}
    assert doubts(tmp_path, config, [{"text": "from five pm"}]) == [True]


def test_a_slot_has_the_prepositions_of_its_own_locale(tmp_path):
    config = {"slots": {"origin": {"locale": "de"}}}
    assert doubts(tmp_path, config, [{"text": "nach Köln", "slots": [{"name": "origin", "value": "Köln"}]}]) == [True]

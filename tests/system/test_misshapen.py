"""A vendor's message with one part in another shape is an error, or is read as before. That part is never lost."""

import copy
import json

import pytest
from harness import ROOT, credence, lines, records

FIXTURES = ROOT / "tests/fixtures/formats"
WORDS = {"nine", "oh", "two"}
WORD_LISTS = {"words", "Words", "items", "Items", "tokens", "logprobs", "result", "terms", "word-alignment"}
WORD_LISTS |= {"word_confidence", "ys_probs"}
SCORE_KEYS = {"conf", "confidence", "logprob", "p", "probability"}


def messages_in(path):
    text, messages = path.read_text().strip(), []
    while text:
        message, end = json.JSONDecoder().raw_decode(text)
        messages.append(message)
        text = text[end:].strip()
    return messages


def places(value, path=()):
    for key, member in value.items() if isinstance(value, dict) else enumerate(value):
        yield path, key, member
        if isinstance(member, dict | list):
            yield from places(member, (*path, key))


def is_word(value):
    return isinstance(value, str) and value.strip(" .").lower() in WORDS


def misshapen(messages):
    """Yields each change's place, and the messages with that change."""
    for path, key, member in places(messages):
        changes = []
        if path and isinstance(key, int) and isinstance(member, dict):
            changes.append((key, list(member.values())))
            # LiveKit's words may be strings.
            if not (path[-1] == "words" and "start_time" in member):
                changes.append((key, json.dumps(member)))
        if path and isinstance(member, list) and member and isinstance(member[0], dict):
            changes += [(key, member[0]), (key, json.dumps(member))]
        if key in WORD_LISTS and isinstance(member, list) and member:
            changes += [("other_scores", member), ("more", {key: member})]
        if len(path) > 1 and isinstance(key, str) and is_word(member):
            changes.append(("spelling", member))
        for new_key, value in changes + ([("prob", member)] if str(key).lower() in SCORE_KEYS else []):
            changed = holder = copy.deepcopy(messages)
            for step in path:
                holder = holder[step]
            if new_key == "prob" and not (len(path) > 1 and any(map(is_word, holder.values()))):
                continue
            if new_key != key:
                del holder[key]
            holder[new_key] = value
            yield (*path, key, new_key), changed


def heard(messages):
    """The words and their scores, or None if there is an error record."""
    results = records(credence("convert", stdin=lines([*messages, {"unknown": 1}]), status=1).stdout)
    if sum("error" in result for result in results) > 1:
        return None
    finals = [result for result in results if result.get("final", True) and "error" not in result]
    return [[(word["word"], word.get("confidence")) for word in result.get("words", [])] for result in finals]


# jambonz's own transcript stands in for a vendor's message that is not understood.
@pytest.mark.parametrize("name", sorted(path.name for path in FIXTURES.glob("*.json*") if path.stem != "jambonz"))
def test_a_part_in_another_shape_is_not_lost(name):
    messages = messages_in(FIXTURES / name)
    expected = heard(messages)
    assert expected
    assert [place for place, changed in misshapen(messages) if heard(changed) not in (None, expected)] == []


def extended(value):
    """With the sort of keys that a vendor may add, in every object."""
    if isinstance(value, list):
        return [extended(member) for member in value]
    if not isinstance(value, dict) or any(key.startswith("gs://") for key in value):
        return value
    more = {"x_note": "a", "x_usage": {"seconds": [1]}, "x_topics": [{"text": "a", "score": 0.5}], "x_language_prob": 1}
    return {key: extended(member) for key, member in value.items()} | more


@pytest.mark.parametrize("name", sorted(path.name for path in FIXTURES.glob("*.json*")))
def test_a_harmless_key_changes_nothing(name):
    messages = messages_in(FIXTURES / name)
    assert (
        credence("convert", stdin=lines(extended(messages))).stdout == credence("convert", stdin=lines(messages)).stdout
    )

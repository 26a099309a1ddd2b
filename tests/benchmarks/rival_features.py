"""The rivals' view of a log: as near to the evidence that docs/model.md lists for Credence as a table of fields can be.

Trees find crossings such as bigrams for themselves, so none are given. Credence's flags for earlier turns are given as
counts of the same and of other values in the session's last eight turns.
"""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

import numpy as np
from evaluate_in_python import hits

Result = dict[str, Any]
Fields = dict[str, Any]

# A rarer word or phrase gets no column of its own.
FREQUENT = 10


@dataclass
class Items:
    """The words or the slots of a log. Each one's fields include `score` and `kind`."""

    fields: list[Fields]
    right: Any
    sessions: list[str]
    words: list[list[int]]  # The places, among all the log's words, of the words that each item covers.

    def column(self, name: str) -> Any:
        return np.array([item[name] for item in self.fields])


def read_log(path: Path) -> list[Result]:
    return [{"words": [], "slots": [], "alternatives": []} | json.loads(line) for line in path.open()]


def duration(word: Fields) -> float:
    return float(word.get("end", 0) - word.get("start", 0))


class Vocabulary:
    """What the training log says of each word and phrase, without its labels."""

    def __init__(self, training: list[Result]) -> None:
        self.phrases = Counter(result["text"] for result in training)
        self.counts: Counter[str] = Counter()
        self.seconds: defaultdict[str, float] = defaultdict(float)
        for word in (word for result in training for word in result["words"]):
            self.counts[word["word"]] += 1
            self.seconds[word["word"]] += duration(word)

    def token(self, word: str) -> str:
        return word if self.counts[word] >= FREQUENT else "<rare>"

    def stretch(self, word: Fields) -> float:
        """Its duration over that word's usual one."""
        total = self.seconds[word["word"]]
        return duration(word) * self.counts[word["word"]] / total if total else 1.0


def substitutes(heard: list[str], alternative: Fields) -> list[str | None]:
    """What the alternative has in the place of each word, or None where it agrees."""
    other = alternative["text"].split()
    found: list[str | None] = []
    for change, start, end, other_start, other_end in SequenceMatcher(None, heard, other).get_opcodes():
        found += [None if change == "equal" else " ".join(other[other_start:other_end][:1])] * (end - start)
    return found


def result_fields(result: Result, vocabulary: Vocabulary) -> Fields:
    words, others = result["words"], result["alternatives"]
    scores = [word["confidence"] for word in words]
    fields: Fields = result.get("context", {}) | result.get("features", {})
    second = others[0].get("confidence", -1) if others else -1
    return fields | {
        "result score": result.get("confidence", -1),
        "second score": second,
        "lead": result.get("confidence", -1) - second,
        "alternatives": len(others),
        "turn": result.get("turn", -1),
        "length": len(words),
        "worst": min(scores, default=0),
        "average": sum(scores) / max(len(scores), 1),
        "pace": sum(map(duration, words)) / max(len(words), 1),
        "phrase": result["text"] if vocabulary.phrases[result["text"]] >= FREQUENT else "<rare>",
    }


def word_fields(result: Result, vocabulary: Vocabulary) -> Iterator[Fields]:
    words = result["words"]
    heard = [word["word"] for word in words]
    others = [substitutes(heard, other) for other in result["alternatives"]]
    slots = {at: slot for slot in result["slots"] for at in slot.get("words", [])}
    for at, word in enumerate(words):
        own = {"kind": "word", "score": word["confidence"], "from start": at, "to end": len(words) - at}
        own |= {"size": len(heard[at]), "frequency": vocabulary.counts[heard[at]], "duration": duration(word)}
        own |= {"duration a letter": duration(word) / max(len(heard[at]), 1), "stretch": vocabulary.stretch(word)}
        own["pause before"] = word.get("start", 0) - words[at - 1].get("end", 0) if at else -1
        own["pause after"] = words[at + 1].get("start", 0) - word.get("end", 0) if at + 1 < len(words) else -1
        differing = [(rank, text) for rank, other in enumerate(others) if (text := other[at]) is not None]
        own["support"] = 1 - len(differing) / max(len(others), 1)
        own["first to differ"] = differing[0][0] if differing else 99
        own["instead"] = [vocabulary.token(text) if text else "<nothing>" for _, text in differing]
        if at in slots:
            own |= {"slot": slots[at]["name"], "slot score": slots[at]["confidence"]}
        for step in -2, -1, 0, 1, 2:
            inside = 0 <= at + step < len(words)
            own[f"score {step}"] = words[at + step]["confidence"] if inside else -1
            if abs(step) < 2:
                own[f"word {step}"] = vocabulary.token(heard[at + step]) if inside else "<edge>"
        yield own


def slot_fields(slot: Fields, result: Result, words: list[Fields], earlier: list[Result]) -> Fields:
    covered = slot.get("words", [])
    ranked = sorted((words[at] for at in covered), key=lambda word: word["score"])
    rest = [other for other in result["slots"] if other is not slot]
    before = [other["value"] for turn in earlier[-8:] for other in turn["slots"] if other["name"] == slot["name"]]
    own: Fields = {f"feature {name}": value for name, value in slot.get("features", {}).items()}
    own |= {"kind": slot["name"], "score": slot["confidence"], f"value of {slot['name']}": slot["value"]}
    own |= {"covered": len(ranked) / max(len(words), 1), "heard": [word["word 0"] for word in words]}
    own |= {"slots": len(result["slots"]), "other slots": [other["name"] for other in rest]}
    own["best other"] = max((other["confidence"] for other in rest), default=-1)
    own["best rival"] = max((other["confidence"] for other in rest if other["name"] == slot["name"]), default=-1)
    own |= {"same before": before.count(slot["value"]), "other before": len(before) - before.count(slot["value"])}
    own["joint"] = math.prod(word["score"] for word in ranked)
    if ranked:
        own |= {"before": words[min(covered)]["word -1"], "after": words[max(covered)]["word 1"]}
        own |= {f"weakest {name}": ranked[0][name] for name in ("stretch", "instead", "pause before", "pause after")}
        for name in "support", "first to differ", "duration", "stretch":
            own |= {f"{pick.__name__} {name}": pick([word[name] for word in ranked]) for pick in (min, max)}
    for rank, word in enumerate(ranked[:3]):
        own |= {f"weak score {rank}": word["score"], f"weak word {rank}": word["word 0"]}
    return own


def items_of(results: list[Result], training: list[Result]) -> dict[str, Items]:
    """The log's `words` and `slots`, where it has labels for them."""
    vocabulary = Vocabulary(training)
    rows: dict[str, list[tuple[Fields, bool, str, list[int]]]] = {"words": [], "slots": []}
    turns: defaultdict[str, list[Result]] = defaultdict(list)
    for result in results:
        session, truth, first = result["session"], result["reference"], len(rows["words"])
        overall, words = result_fields(result, vocabulary), list(word_fields(result, vocabulary))
        if "text" in truth:
            for at, right in enumerate(hits([word["word"] for word in result["words"]], truth["text"].split())):
                rows["words"].append((overall | words[at], right, session, [first + at]))
        for slot in result["slots"]:
            fields = overall | slot_fields(slot, result, words, turns[session])
            right = truth["slots"].get(slot["name"]) == slot["value"]
            rows["slots"].append((fields, right, session, [first + at for at in slot.get("words", [])]))
        turns[session].append(result)
    columns = {level: [list(column) for column in zip(*found, strict=True)] for level, found in rows.items() if found}
    return {level: Items(fields, np.array(right), *rest) for level, (fields, right, *rest) in columns.items()}

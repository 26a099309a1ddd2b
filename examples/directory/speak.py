#!/usr/bin/python3
"""Makes labelled logs of synthetic calls to a directory.

flite says a listing's name, or a variant of it, over noise, and pocketsphinx decodes that under a trigram model of the
names. Some callers whose first match is wrong say no and try again. No listing is asked for in both logs.
Needs `scripts/install-packages directory`, and `credence` on the path.
"""

import argparse
import csv
import gzip
import json
import random
import re
import subprocess
import tempfile
import wave
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from pocketsphinx import Decoder

MODELS = Path("/usr/share/pocketsphinx/model/en-us")
VOICES = ["awb", "kal16", "rms", "slt"]
RATE = 16000
SIGNAL_TO_NOISE_DB = (10, 30)
DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]

Result = dict[str, Any]


@dataclass
class Listing:
    id: str
    name: list[str]
    trade: list[str]
    city: str
    other_names: list[list[str]] = field(default_factory=list)


def is_held_out(listing_id: str) -> bool:
    return zlib.crc32(listing_id.encode()) % 2 == 1


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


class Lexicon:
    def __init__(self) -> None:
        self.entries: dict[str, list[str]] = {}
        for line in (MODELS / "cmudict-en-us.dict").read_text().splitlines():
            self.entries.setdefault(re.split(r"[( ]", line)[0], []).append(line)

    def spoken(self, text: str) -> list[str]:
        """The words that a caller says for `text`; none unless the recognizer can pronounce them all."""
        words = []
        for word in re.findall(r"\d+|[^\W\d_]+(?:'s)?", text.replace("&", " and ")):
            if len(word) == 1 and word in "0123456789":
                words.append(DIGITS[int(word)])
            elif word.isupper() and (len(word) <= 3 or (len(word) == 4 and word.lower() not in self.entries)):
                words += word.lower()
            else:
                words.append(word.lower())
        return words if len(words) <= 7 and all(word in self.entries for word in words) else []


def speakable_listings(listings: Path, other_names: Path | None, lexicon: Lexicon) -> list[Listing]:
    found = {}
    for row in read_rows(listings):
        if name := lexicon.spoken(row["name"]):
            trade = lexicon.spoken(row["category"].split("/")[-1])
            found[row["id"]] = Listing(row["id"], name, trade, row.get("city", ""))
    for row in read_rows(other_names) if other_names else []:
        if row["id"] in found and (name := lexicon.spoken(row["query"])):
            found[row["id"]].other_names.append(name)
    return list(found.values())


def make_decoder(listings: Sequence[Listing], lexicon: Lexicon, folder: Path) -> Any:
    sentences = [listing.name for listing in listings] + [listing.trade for listing in listings[::10] if listing.trade]
    (folder / "names").write_text("".join(f"<s> {' '.join(words)} </s>\n" for words in sentences))
    subprocess.run(
        ["irstlm", "tlm", "-tr=names", "-n=3", "-lm=wb", "-bo=yes", "-ps=no", "-o=names.arpa"],
        cwd=folder,
        check=True,
        capture_output=True,
    )
    vocabulary = sorted({word for words in sentences for word in words})
    (folder / "names.dict").write_text("".join(f"{line}\n" for word in vocabulary for line in lexicon.entries[word]))
    config = Decoder.default_config()
    config.set_string("-hmm", str(MODELS / "en-us"))
    config.set_string("-lm", str(folder / "names.arpa"))
    config.set_string("-dict", str(folder / "names.dict"))
    config.set_string("-logfn", str(folder / "log"))
    config.set_boolean("-fwdflat", False)
    config.set_boolean("-remove_silence", False)
    config.set_int("-maxhmmpf", 2500)
    config.set_int("-maxwpf", 12)
    return Decoder(config)


def variant(listing: Listing, chance: random.Random) -> list[str]:
    """What a caller says: the name, another name, a shorter one, or one with the trade added."""
    draw = chance.random()
    shorter = listing.name[:-1] if len(listing.name) > 2 and len(listing.name[-1]) > 1 else listing.name
    if draw < 0.3 and listing.other_names:
        return chance.choice(listing.other_names)
    if draw < 0.55:
        return listing.name
    if draw < 0.7:
        return shorter
    if draw < 0.85:
        return shorter + [word for word in listing.trade if word not in shorter]
    return listing.name


class Line:
    """The way from a caller's mouth to a recognizer's result."""

    def __init__(self, listings: Path, other_names: Path | None, folder: Path, noise_db: float = 0) -> None:
        lexicon = Lexicon()
        self.listings = {listing.id: listing for listing in speakable_listings(listings, other_names, lexicon)}
        self.decoder = make_decoder(list(self.listings.values()), lexicon, folder)
        self.recording = folder / "speech.wav"
        self.noise_db = noise_db

    def say(self, words: list[str], chance: random.Random) -> bytes:
        text = " ".join(word.upper() + "." if word == "a" else word for word in words)
        pace = f"duration_stretch={chance.uniform(0.85, 1.15):.2f}"
        voice = chance.choice(VOICES)
        subprocess.run(["flite", "-voice", voice, "--setf", pace, "-t", text, "-o", self.recording], check=True)
        with wave.open(str(self.recording)) as file:
            speech = np.frombuffer(file.readframes(file.getnframes()), np.int16).astype(float)
        hiss = np.random.default_rng(chance.getrandbits(32)).standard_normal(len(speech))
        noise = np.convolve(hiss, 0.8 ** np.arange(20), "same")
        gain = speech.std() / noise.std() / 10 ** ((chance.uniform(*SIGNAL_TO_NOISE_DB) - self.noise_db) / 20)
        return bytes(np.clip(speech + gain * noise, -32768, 32767).astype(np.int16).tobytes())

    def hear(self, audio: bytes) -> Result:
        decoder = self.decoder
        decoder.start_stream()
        decoder.start_utt()
        decoder.process_raw(audio, False, True)
        decoder.end_utt()
        best = decoder.hyp()
        if best is None or not best.hypstr:
            return {"text": ""}

        def probability(log: int) -> float:
            return float(f"{min(1.0, decoder.get_logmath().exp(log)):.4g}")

        words = [
            {
                "word": segment.word.split("(")[0],
                "confidence": probability(segment.prob),
                "start": segment.start_frame / 100,
                "end": (segment.end_frame + 1) / 100,
            }
            for segment in decoder.seg()
            if segment.word[0] not in "<["
        ]
        texts = dict.fromkeys(other.hypstr for _, other in zip(range(20), decoder.nbest(), strict=False) if other)
        alternatives = [{"text": text} for text in texts if text and text != best.hypstr][:4]
        return {"text": best.hypstr, "confidence": probability(best.prob), "words": words, "alternatives": alternatives}

    def turn(self, session: str, turn: int, listing: Listing, context: Result) -> Result:
        chance = random.Random(f"{session}/{turn}")
        words = variant(listing, chance)
        return {
            "id": f"{session}/{turn}",
            "session": session,
            "turn": turn,
            **self.hear(self.say(words, chance)),
            "context": context,
            "reference": {"text": " ".join(words), "slots": {"business": listing.id}},
        }

    def first_turns(self, part: str, calls: int) -> list[Result]:
        """`part` is "train" or "test"."""
        chance = random.Random(part)
        wanted = [listing for listing in self.listings.values() if is_held_out(listing.id) == (part == "test")]
        results = []
        for call, listing in enumerate(chance.choices(wanted, k=calls)):
            context = {"city": listing.city} if listing.city and chance.random() < 0.7 else {}
            results.append(self.turn(f"{part}-{call}", 1, listing, context))
        return results

    def with_second_turns(self, first_turns: Sequence[Result], config: Path) -> list[Result]:
        """Half of the callers who are offered the wrong listing try again."""
        command = ["credence", "apply", "--config", str(config)]
        answers = subprocess.run(command, input=as_lines(first_turns), check=True, capture_output=True).stdout
        results = []
        for first, answer in zip(first_turns, answers.splitlines(), strict=True):
            results.append(first)
            wanted = self.listings[first["reference"]["slots"]["business"]]
            for slot in json.loads(answer).get("slots", []):
                if slot["value"] != wanted.id and random.Random(first["id"] + "/again").random() < 0.5:
                    context = {**first["context"], "rejected": [slot["value"]]}
                    results.append(self.turn(first["session"], 2, wanted, context))
        return results


def as_lines(results: Iterable[Result]) -> bytes:
    return "".join(json.dumps(result, separators=(",", ":")) + "\n" for result in results).encode()


def write_config(listings: Path, folder: Path) -> Path:
    """Indexes the listings, and returns a configuration that searches them."""
    subprocess.run(["credence", "index", listings, "--output", folder / "listings.index"], check=True)
    config = folder / "directory.yaml"
    config.write_text("slots:\n  business: {type: search, index: listings.index}\n")
    return config


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("listings", type=Path, help="a CSV file with id, name, category and perhaps city")
    parser.add_argument("--output", type=Path, required=True, help="the folder for calls.{train,test}.jsonl.gz")
    parser.add_argument("--other-names", type=Path, help="a CSV file with query and id")
    parser.add_argument("--calls", type=int, nargs=2, default=[800, 400], metavar=("TRAIN", "TEST"))
    parser.add_argument("--noise", type=float, default=0, help="decibels of noise to add to the usual")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        config = write_config(arguments.listings, Path(scratch))
        line = Line(arguments.listings, arguments.other_names, Path(scratch), arguments.noise)
        for part, calls in zip(["train", "test"], arguments.calls, strict=True):
            results = line.with_second_turns(line.first_turns(part, calls), config)
            (arguments.output / f"calls.{part}.jsonl.gz").write_bytes(gzip.compress(as_lines(results), mtime=0))


if __name__ == "__main__":
    main()

"""Seeded telephone calls. The speech is spliced from Asterisk's recorded words, or synthesized by flite."""

import calendar
import random
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Audio = NDArray[np.float32]

RECORDINGS = Path("/usr/share/asterisk/sounds/en_US_f_Allison")
VOICES = ["spliced", "spliced", "awb", "kal16", "rms", "slt"]
LINE_RATE = 8000
OFF_TOPIC_SHARE = 0.1

DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
ORDINALS = (  # noqa: SIM905
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
).split()
OFF_TOPIC = {
    "one-moment-please": "one moment please",
    "hello": "hello",
    "im-sorry": "I'm sorry",
    "please-try-again": "please try again",
    "goodbye": "goodbye",
    "all-circuits-busy-now": "all circuits are busy now",
    "tt-weasels": "weasels have eaten our phone system",
}

#: What is said, piece by piece: the name of the recording, and its words.
Script = list[tuple[str, str]]


@dataclass(frozen=True)
class Turn:
    session: str
    number: int
    prompt: str
    transcript: str
    #: At 16 kHz.
    audio: Audio


def zip_code(rng: random.Random) -> Script:
    zero = rng.choice([("digits/0", "zero"), ("digits/oh", "oh")])
    return [(f"digits/{digit}", DIGITS[digit]) if digit else zero for digit in rng.choices(range(10), k=5)]


def date(rng: random.Random) -> Script:
    month, day = rng.randint(1, 12), rng.randint(1, 28)
    script = [(f"digits/mon-{month - 1}", calendar.month_name[month])]
    if day > 20:
        script.append(("digits/20", "twenty"))
        day -= 20
    return [*script, (f"digits/h-{day}", ORDINALS[day - 1])]


def written(script: Script) -> str:
    """The transcript. It has a day as people type it: "21st"."""
    if not script[0][0].startswith("digits/mon-"):
        return " ".join(words for _, words in script)
    (_, month), *tens, (_, ordinal) = script
    return f"{month} {20 * len(tens) + ORDINALS.index(ordinal) + 1}{ordinal[-2:]}"


def sox(*arguments: str, given: bytes = b"") -> bytes:
    return subprocess.run(["sox", "-R", "-V1", *arguments], input=given, capture_output=True, check=True).stdout


def speak(script: Script, voice: str, speed: float) -> Audio:
    to_line = ["-t", "f32", "-r", str(LINE_RATE), "-", "speed", str(speed), "sinc", "300-3400"]
    if voice == "spliced":
        samples = sox(*(str(RECORDINGS / f"{name}.wav") for name, _ in script), *to_line)
    else:
        command = ["flite", "-voice", voice, "-t", " ".join(words for _, words in script), "-o", "/dev/stdout"]
        samples = sox("-t", "wav", "-", *to_line, given=subprocess.check_output(command))
    return np.frombuffer(samples, np.float32)


def over_the_line(speech: Audio, noise_db: float, rng: random.Random) -> Audio:
    """Adds noise `noise_db` below the speech, loses some 20 ms packets, and passes through G.711."""
    numbers = np.random.default_rng(rng.getrandbits(32))
    signal = np.pad(speech / speech.std(), LINE_RATE // 4)
    signal = signal + numbers.normal(0, 10 ** (-noise_db / 20), len(signal))
    packet = LINE_RATE // 50
    signal *= np.repeat(numbers.random(len(signal) // packet + 1) > 0.01, packet)[: len(signal)]
    line = ["-r", str(LINE_RATE), "-c", "1", "-"]
    coded = sox("-t", "f32", *line, "-t", "ul", "-", given=(0.08 * signal).astype(np.float32).tobytes())
    return np.frombuffer(sox("-t", "ul", *line, "-t", "f32", "-r", "16000", "-", given=coded), np.float32)


def call(seed: int) -> Iterator[Turn]:
    """One caller, on one line, who is asked for a ZIP code and a date."""
    rng = random.Random(seed)
    voice, speed, noise_db = rng.choice(VOICES), round(rng.uniform(0.9, 1.15), 2), rng.uniform(10, 30)
    for number, (prompt, answer) in enumerate([("ask_zip", zip_code), ("ask_date", date)]):
        script = [rng.choice(list(OFF_TOPIC.items()))] if rng.random() < OFF_TOPIC_SHARE else answer(rng)
        audio = over_the_line(speak(script, voice, speed), noise_db, rng)
        yield Turn(f"call-{seed}", number, prompt, written(script), audio)

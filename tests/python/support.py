"""What the tests of the Python package share."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
AGENTS = ROOT / "examples/agents"
COMMAND = Path(sys.executable).with_name("credence")
DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]

sys.path += [str(AGENTS), str(ROOT / "tests/system")]

import manual  # noqa: E402


def run(*command, status=0, **options):
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == status, done.stderr
    return done.stdout


def said(text, score=0.9999):
    """A made-up result, in which each digit is a word."""
    spoken = [part for word in text.split() for part in ([DIGITS[int(d)] for d in word] if word.isdigit() else [word])]
    words = [
        {"word": word, "confidence": score, "start": round(0.2 + 0.42 * i, 2), "end": round(0.58 + 0.42 * i, 2)}
        for i, word in enumerate(spoken)
    ]
    return {"text": " ".join(spoken), "words": words}


def records(log):
    return [json.loads(line) for line in Path(log).read_text().splitlines()]


def labels(log):
    """Each answer about a check, as (value, verdict)."""
    lines = records(log)
    values = {line["id"]: line["slots"][0]["value"] for line in lines if "checked" in line}
    answers = [line for line in lines if "reference" in line and line["id"] in values]
    return [(values[line["id"]], *line["reference"]["correct"].values()) for line in answers]


def blocks(page, language):
    return [block.text for block in manual.blocks_of(ROOT / "docs" / page) if block.language == language]


def manual_example(framework):
    """The code of that framework's diff in the manual, once it is applied."""
    (diff,) = (block.splitlines() for block in blocks("agents.md", "diff") if f"credence_asr.{framework}" in block)
    assert sum(line.startswith("+") for line in diff) <= 10
    Path("agent.yaml").write_text(blocks("agents.md", "yaml")[0])
    return "\n".join(line[1:] for line in diff if not line.startswith("-"))

"""Runs the product as its users do."""

import gzip
import json
import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CREDENCE_BUILD", ROOT / "build")).resolve()
EXAMPLES = ROOT / "examples"
SANITIZED = "-fsanitize=address" in (BUILD / "compile_commands.json").read_text()


def run(*command, stdin="", status=0, timeout=300, **options):
    """Runs a program, checks its exit status and returns the finished process."""
    done = subprocess.run(
        [str(part) for part in command], input=stdin, capture_output=True, text=True, timeout=timeout, **options
    )
    assert done.returncode == status, done.stderr
    return done


def credence(*arguments, **options):
    options.setdefault("env", os.environ | {"ASAN_OPTIONS": "detect_leaks=1:exitcode=99"})
    return run("credence", *arguments, **options)


def launch(pipeline, **options):
    return run("gst-launch-1.0", "-q", *pipeline.split(), **options)


def records(text):
    return [json.loads(line) for line in text.split("\n") if line]


def lines(results):
    return "".join(json.dumps(result) + "\n" for result in results)


def example_log(name):
    """The results of a shipped log, such as "zip.train"."""
    return records(gzip.decompress((EXAMPLES / f"logs/{name}.jsonl.gz").read_bytes()).decode())

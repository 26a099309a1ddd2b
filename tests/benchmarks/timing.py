"""What every benchmark shares: the build, the corpora, side-by-side timing and tables."""

import gzip
import os
import subprocess
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CREDENCE_BUILD", ROOT / "build-benchmarks")).resolve()
WORK = BUILD / "benchmark-data"
CORPORA = Path(os.environ.get("CREDENCE_CORPORA", ROOT / "examples/logs"))

os.environ["PATH"] = f"{BUILD / 'tools'}:{os.environ['PATH']}"
os.environ["GST_PLUGIN_PATH"] = str(BUILD / "plugin")
os.environ["GST_REGISTRY"] = str(BUILD / "registry.bin")
WORK.mkdir(parents=True, exist_ok=True)

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Timing:
    seconds: float
    cpu_seconds: float
    peak_mb: float


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def has_corpus(name: str) -> bool:
    return (CORPORA / f"{name}.train.jsonl.gz").exists()


def judged_part(name: str) -> str:
    """The part of a corpus to publish figures on. Nothing was tuned on a test part, but not every corpus has one."""
    return "test" if (CORPORA / f"{name}.test.jsonl.gz").exists() else "dev"


def corpus(name: str) -> Path:
    """An unzipped copy of a log such as "zip.train"."""
    plain = WORK / f"{name}.jsonl"
    plain.write_bytes(gzip.decompress((CORPORA / f"{name}.jsonl.gz").read_bytes()))
    return plain


def time_once(command: Command, cores: int = 1) -> Timing:
    """One run on that many cores, start-up included, with its output discarded."""
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[-cores:])
    usage = WORK / f"usage-{os.getpid()}"
    try:
        # GNU time stands between, since a direct child would inherit this process's peak memory.
        started = time.perf_counter()
        process = subprocess.Popen(
            ["time", "-f", "%M", "-o", usage, *command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, used = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
    finally:
        os.sched_setaffinity(0, allowed)
    if status:
        raise subprocess.CalledProcessError(os.waitstatus_to_exitcode(status), command)
    return Timing(seconds, used.ru_utime + used.ru_stime, int(usage.read_text()) / 1024)


def race(commands: Mapping[str, Command], rounds: int = 5, cores: int = 1) -> dict[str, Timing]:
    """Runs the commands in turn, round after round, and keeps each one's fastest run."""
    runs = [{name: time_once(command, cores) for name, command in commands.items()} for _ in range(rounds)]
    return {name: min((run[name] for run in runs), key=lambda timing: timing.seconds) for name in commands}


def print_table(title: str, header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    print(f"\n### {title}\n")
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(str(cell) for cell in row) + " |", flush=True)

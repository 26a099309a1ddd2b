"""The instructions that `asrtap` adds to a pipeline for each result, as Callgrind counts them in all threads.

It needs only the plugin, so CREDENCE_BUILD may name a build of another release.
"""

import json
import re
import shutil

from bench_live import CARD, FOLDER, LOG, MAIDEN, ORDINARY, Record, pipeline, results_of, saved
from timing import has_corpus, output_of, print_table

COUNT = 3000
BIRTH_DATE = {"dob": {"type": "date", "prompts": ["ask_dob"], "sensitive": True}}
CASES: list[tuple[str, str, Record]] = [
    ("dstc2", "None", ORDINARY),
    ("dstc2", "A card", ORDINARY | CARD),
    ("dstc2", "A card and a date", ORDINARY | CARD | BIRTH_DATE),
    ("dstc2", "A card and a name", ORDINARY | CARD | MAIDEN),
    ("zip", "The ZIP code", {"zip": {"type": "digits", "length": 5, "sensitive": True}}),
]


def instructions(command: list[str]) -> int:
    # The first run may have to scan the plugins.
    output_of(*command)
    LOG.unlink(missing_ok=True)
    counts = FOLDER / "callgrind.out"
    output_of("valgrind", "--tool=callgrind", f"--callgrind-out-file={counts}", *command)
    return int(re.findall(r"^summary: (\d+)", counts.read_text(), re.MULTILINE)[0])


def measured(name: str, slots: Record) -> list[str]:
    results = results_of(f"{name}.dev")[:COUNT]
    source = saved("traffic.jsonl", ({key: one[key] for key in one if key != "reference"} for one in results))
    config = FOLDER / "secrets.yaml"
    config.write_text(json.dumps({"slots": slots}))
    bare = instructions(pipeline(source, f"asrcalibrate config={config}"))
    tapped = instructions(pipeline(source, f"asrcalibrate config={config}", f"asrtap location={LOG}"))
    masked = LOG.read_text().count('"masked":true')
    return [f"{masked / len(results):.0%}", f"{(tapped - bare) // len(results):,}", f"{tapped // len(results):,}"]


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    rows = [[name, title, *measured(name, slots)] for name, title, slots in CASES if has_corpus(name)]
    header = ["Log", "Sensitive slots", "Masked", "The tap", "The whole pipeline, with start-up"]
    print_table("Instructions for one result", header, rows)
    shutil.rmtree(FOLDER)


if __name__ == "__main__":
    main()

"""Times each reader and writer on one core, beside a tool that only copies the same file.

The arguments are the sizes in MB; the default is 1 and 50.
"""

import itertools
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from timing import WORK, Command, corpus, output_of, print_table, time_once
from vendor_logs import JSON_LAYOUTS, Layout, Word, Words, ctm, nlsml

SIZES = [int(size) for size in sys.argv[1:]] or [1, 50]
LOG = WORK / "vendor.log"


def utterances() -> Iterator[Words]:
    for line in corpus("datetime.dev").read_text().splitlines():
        if words := json.loads(line).get("words"):
            yield [Word(word["word"], word["confidence"], word["start"], word["end"]) for word in words]


UTTERANCES = list(utterances())


def repeated(block: str, megabytes: int) -> Path:
    """Whole lines of `block`, over and over."""
    LOG.write_text(block * max(1, round(megabytes * 1e6 / len(block))))
    return LOG


def log_of(layout: Layout, megabytes: int) -> Path:
    records = (layout(words, number) for number, words in enumerate(itertools.cycle(UTTERANCES)))
    block = ""
    while len(block) < 1e6:
        block += next(records)
    return repeated(block, megabytes)


def one_document(layout: Layout, megabytes: int) -> Path:
    words = [word for utterance in UTTERANCES for word in utterance]
    count = round(megabytes * 1e6 * len(words) / len(layout(words, 0)))
    LOG.write_text(layout(list(itertools.islice(itertools.cycle(words), count)), 0))
    return LOG


def compared(ours: Command, rival: Command, log: Path) -> str:
    size = log.stat().st_size
    # CPU time, since other work on the machine changes it least.
    runs = [(time_once(ours).cpu_seconds, time_once(rival).cpu_seconds) for _ in range(9 if size < 5e6 else 2)]
    our_seconds, rival_seconds = (min(column) for column in zip(*runs, strict=True))
    return f"{size / 1e6 / our_seconds:.0f} MB/s, {rival_seconds / our_seconds:.1f}x"


def beside_jq(log: Path, *arguments: str) -> str:
    return compared(["credence", "convert", log, *arguments], ["jq", "-c", ".", log], log)


def nlsml_beside_xmllint(log: Path, *arguments: str | Path) -> str:
    """xmllint reads one document, so its copy of the log gets one root."""
    whole = WORK / "vendor.xml"
    whole.write_text("<log>" + log.read_text().replace('<?xml version="1.0"?>', "") + "</log>")
    command = "apply" if "--model" in arguments else "convert"
    return compared(["credence", command, log, *arguments], ["xmllint", whole], log)


def ctm_beside_awk(log: Path, *arguments: str) -> str:
    return compared(["credence", "convert", log, *arguments], ["awk", "{$4 = $3 + $4; print}", log], log)


def main() -> None:
    sizes = [f"{size} MB" for size in SIZES]
    rows = [[name, *(beside_jq(log_of(layout, size)) for size in SIZES)] for name, layout in JSON_LAYOUTS.items()]
    for name in ("aws", "whisper"):
        rows.append([f"{name}, one document", *(beside_jq(one_document(JSON_LAYOUTS[name], size)) for size in SIZES)])
    ours = output_of("credence", "convert", log_of(JSON_LAYOUTS["deepgram"], 1))
    rows.append(["json", *(beside_jq(repeated(ours, size)) for size in SIZES)])
    print_table("Reading JSON, and the ratio to `jq -c .`", ["Format", *sizes], rows)

    model = WORK / "vendor.model"
    output_of("credence", "train", corpus("datetime.train"), "--output", model)
    applied = (nlsml_beside_xmllint(log_of(nlsml, size), "--to", "nlsml", "--model", model) for size in SIZES)
    rows = [
        ["nlsml to json", "xmllint", *(nlsml_beside_xmllint(log_of(nlsml, size)) for size in SIZES)],
        ["nlsml to nlsml", "xmllint", *(nlsml_beside_xmllint(log_of(nlsml, size), "--to", "nlsml") for size in SIZES)],
        ["nlsml to nlsml, with `apply` and a model", "xmllint", *applied],
        ["ctm to json", "awk", *(ctm_beside_awk(log_of(ctm, size)) for size in SIZES)],
    ]
    for name in ("vosk", "kaldi-gstreamer"):
        times = (beside_jq(log_of(JSON_LAYOUTS[name], size), "--to", name) for size in SIZES)
        rows.append([f"{name} to {name}", "jq", *times])
    for name in ("vosk", "kaldi-gstreamer", "nlsml", "ctm"):
        rows.append([f"json to {name}", "jq", *(beside_jq(repeated(ours, size), "--to", name) for size in SIZES)])
    print_table("XML, CTM and the writers, and the ratio to a copy", ["Conversion", "Copied by", *sizes], rows)


if __name__ == "__main__":
    main()

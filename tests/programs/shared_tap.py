#!/usr/bin/python3
"""Eight pipelines, each in a process of its own, tap into one log while it is rotated: shared_tap.py RESULTS FOLDER

Fails if a line is lost, repeated, reordered or torn, and otherwise prints its counts as JSON.
"""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PROCESSES = 8
BATCHES = 10


def result(process: int, turn: int) -> str:
    words = ",".join(['{"word":"nine","confidence":0.9,"start":0.1,"end":0.4}'] * (turn % 9))
    return f'{{"id":"{process}/{turn}","session":{process},"turn":{turn},"words":[{words}]}}\n'


def feed(pipeline: "subprocess.Popen[str]", process: int, turns: range) -> None:
    assert pipeline.stdin is not None
    pipeline.stdin.writelines(result(process, turn) for turn in turns)
    pipeline.stdin.flush()


def tap(each: int, folder: Path) -> list[Path]:
    """Returns the log's files, oldest first."""
    log = folder / "calls.jsonl"
    line = ["fdsrc", "!", "asrparse", "!", "asrcalibrate", "!", "asrtap", f"location={log}", "!", "fakesink"]
    pipelines = [
        subprocess.Popen(["gst-launch-1.0", "-q", *line], stdin=subprocess.PIPE, text=True) for _ in range(PROCESSES)
    ]
    files: list[Path] = []
    with ThreadPoolExecutor(PROCESSES) as pool:
        for batch in range(BATCHES):
            turns = range(each * batch // BATCHES, each * (batch + 1) // BATCHES)
            feeds = [pool.submit(feed, pipeline, process, turns) for process, pipeline in enumerate(pipelines)]
            # Rotate as soon as this batch begins to land, while the other processes are still writing theirs.
            while not (log.exists() and log.stat().st_size) and all(each.poll() is None for each in pipelines):
                time.sleep(0.002)
            files.append(log.rename(folder / f"calls.jsonl.{batch}"))
            for done in feeds:
                done.result()
    for pipeline in pipelines:
        pipeline.communicate()
        if pipeline.returncode != 0:
            sys.exit("a pipeline failed")
    return [*files, log] if log.exists() else files


def main(results: int, folder: Path) -> None:
    files = tap(results // PROCESSES, folder)
    next_turn = [0] * PROCESSES
    for file in files:
        with file.open() as lines:
            for line in lines:
                record = json.loads(line)
                if record["turn"] != next_turn[record["session"]]:
                    sys.exit(f"{file} has {record['id']} where turn {next_turn[record['session']]} was due")
                next_turn[record["session"]] += 1
    if next_turn != [results // PROCESSES] * PROCESSES:
        sys.exit(f"the processes' lines end early, at {next_turn}")
    print(json.dumps({"processes": PROCESSES, "lines": sum(next_turn), "files": len(files)}))


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))

"""Transcribes seeded calls with faster-whisper: transcribe.py MODEL FIRST_SEED CALLS NAME

Writes NAME.jsonl, which is Whisper's output with `id`, `session` and `context` added, and NAME.csv, what was said.
"""

import csv
import dataclasses
import json
import sys

from calls import call
from faster_whisper import WhisperModel


def main(model_folder: str, first_seed: int, calls: int, name: str) -> None:
    model = WhisperModel(model_folder, device="cpu", compute_type="int8", cpu_threads=1)
    with open(f"{name}.jsonl", "w", buffering=1) as log, open(f"{name}.csv", "w", buffering=1, newline="") as table:
        transcripts = csv.writer(table)
        transcripts.writerow(["id", "text"])
        for seed in range(first_seed, first_seed + calls):
            for turn in call(seed):
                # Greedy and short: a dialog cannot wait for retries or for a runaway repetition.
                decoded, _ = model.transcribe(
                    turn.audio,
                    language="en",
                    word_timestamps=True,
                    beam_size=1,
                    temperature=0,
                    max_new_tokens=24,
                )
                segments = [dataclasses.asdict(segment) for segment in decoded]
                turn_id = f"{turn.session}/{turn.number}"
                ours = {"id": turn_id, "session": turn.session, "context": {"prompt": turn.prompt}}
                print(json.dumps(ours | {"language": "en", "segments": segments}), file=log)
                transcripts.writerow([turn_id, turn.transcript])


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4])

"""A log names the secrets that it was masked for, so a configuration that has lost one cannot leak it."""

import json
import subprocess
import time

import pytest
from harness import BUILD, credence, example_log, launch, lines, records

SECRETS = {
    "card": {"type": "digits", "length": 16, "prompts": ["ask_card"], "sensitive": True},
    "maiden": {"type": "spelling", "prompts": ["ask_maiden"], "sensitive": True},
    "pin": {"type": "digits", "length": 4, "prompts": ["ask_pin"], "sensitive": True},
}
CARD = {"text": "4539148803436467", "context": {"prompt": "ask_card"}}
MAIDEN = {"id": "m", "text": "it is baker", "context": {"prompt": "ask_maiden"}}
PLAIN = {"text": "yes please"}


class Log:
    def __init__(self, folder):
        self.folder = folder
        self.path = folder / "calls.jsonl"
        self.path.touch()

    def config(self, names):
        path = self.folder / f"with-{names.replace(' ', '-')}.yaml"
        path.write_text(json.dumps({"slots": {name: SECRETS[name.lower().split(".")[0]] for name in names.split()}}))
        return path

    def command(self, names):
        return ["apply", "--config", self.config(names), "--log", self.path]

    def add(self, names, *results):
        """The lines that a new process adds under a configuration with those secrets, and its warnings."""
        size = self.path.stat().st_size
        warnings = credence(*self.command(names), stdin=lines(results)).stderr
        return records(self.path.read_bytes()[size:].decode()), warnings

    def pad(self, size):
        line = '{"text":"yes please","confidence":0.9}\n'
        with self.path.open("a") as file:
            file.write(line * (size // len(line)))


@pytest.fixture
def log(tmp_path):
    return Log(tmp_path)


def test_a_restart_that_has_lost_a_secret_masks_everything_and_names_it_once(log):
    assert log.add("card", MAIDEN)[0][0]["text"] == "it is baker"
    log.path.write_text("")
    log.add("maiden card", CARD)
    added, warnings = log.add("card", MAIDEN, PLAIN, {"id": "m", "reference": {"text": "it is barker"}})
    assert [(line["text"], line["masked_for"]) for line in added[:2]] == [
        ("* * *", ["card", "maiden"]),
        ("* *", ["card", "maiden"]),
    ]
    assert "ker" not in log.path.read_text()
    [warning] = warnings.splitlines()
    assert '"maiden"' in warning and '"card"' not in warning
    assert "configuration" in warning and "new log" in warning


def test_the_lost_secret_may_be_of_any_kind(log):
    keyed = PLAIN | {"features": {"entered": 47}}
    assert log.add("maiden", keyed)[0][0]["features"]["entered"] == 47
    log.add("maiden pin", CARD)
    assert log.add("maiden", keyed)[0][0]["features"]["entered"] is None


@pytest.mark.parametrize("names", ["card", ""])
def test_the_lines_of_such_a_tap_keep_naming_it_until_the_configuration_is_right(log, names):
    log.add("card maiden", CARD)
    log.add(names, PLAIN)
    log.path.write_text(log.path.read_text().splitlines(keepends=True)[-1])
    assert '"maiden"' in log.add("card", PLAIN)[1]
    added, warnings = log.add("card maiden", PLAIN)
    assert (added[0]["text"], warnings) == ("yes please", "")


@pytest.mark.parametrize("names", ["maiden card", "CARD Maiden", "pin card maiden"])
def test_order_letter_case_and_a_further_secret_are_harmless(log, names):
    log.add("card.number maiden", CARD)
    log.add("card maiden", CARD)
    [plain, card], warnings = log.add(names, PLAIN, CARD)
    assert (plain["text"], "masked_for" in plain, warnings) == ("yes please", False, "")
    assert card["masked_for"] == sorted(names.lower().split())


@pytest.mark.parametrize("distance", [(1 << 18) - 60, 7 << 20])
def test_a_masked_result_is_found_far_from_both_ends(log, distance):
    log.pad(1 << 16)
    log.add("card maiden", CARD)
    log.pad(distance)
    assert '"maiden"' in log.add("card", PLAIN)[1]


def test_masked_lines_without_names_stand_for_any_secret(log):
    log.path.write_text('{"id":"a","text":"*","masked":true,"sensitive":true}\n')
    [line], warnings = log.add("", PLAIN)
    assert (line["text"], "masked_for" in line, "knows no sensitive slot" in warnings) == ("* *", False, True)
    [line], warnings = log.add("card", PLAIN)
    assert (line["text"], warnings) == ("yes please", "")


@pytest.mark.parametrize("names", ["", "card"])
def test_an_input_cannot_supply_the_names(log, names):
    claim = {"masked_for": ["4539148803436467"], "masked": True}
    [line], _ = log.add(names, PLAIN | claim | {"sensitive": True})
    assert line["masked_for"] == names.split()
    assert "4539" not in log.path.read_text()

    nested = json.dumps(PLAIN | {"earlier": claim | {"sensitive": True}}, separators=(",", ":"))
    credence(*log.command(names), stdin=nested + "\n" + lines([PLAIN | claim]))
    [plain, marked], warnings = log.add(names, PLAIN, PLAIN | {"sensitive": True})
    assert (plain["text"], marked["masked_for"], warnings) == ("yes please", names.split(), "")


def test_a_running_tap_learns_of_a_secret_from_another_process_before_its_next_line(log):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([BUILD / "tools/credence", *log.command("card")], text=True, bufsize=1, **pipes) as child:
        child.stdin.write(lines([PLAIN]))
        while not log.path.read_text() and child.poll() is None:
            time.sleep(0.01)
        log.add("card maiden", CARD)
        warnings = child.communicate(lines([MAIDEN]), timeout=60)[1]
    logged = records(log.path.read_text())
    assert [line["text"] for line in logged] == ["yes please", "*", "* * *"]
    assert logged[-1]["masked_for"] == ["card", "maiden"]
    assert warnings.count('"maiden"') == 1


def test_two_taps_of_one_process_mask_for_each_others_secrets(log):
    (log.folder / "in.jsonl").write_text(lines([PLAIN, MAIDEN]))
    taps = " ! ".join(f"asrtap location={log.path} config={log.config(names)}" for names in ("card", "maiden"))
    launch(f"filesrc location={log.folder / 'in.jsonl'} ! asrparse ! {taps} ! fakesink")
    assert [line["masked_for"] for line in records(log.path.read_text())[1:]] == [["card", "maiden"]] * 3


def test_a_masked_log_is_read_and_logged_again_as_it_is(log):
    shapes = [{"words": [{"word": "4"}]}, {"alternatives": [{"text": "4", "confidence": 0.5}]}, {"text": "4"}, {}]
    (log.folder / "in.jsonl").write_text(lines(shape | {"context": CARD["context"]} for shape in shapes))
    source = log.folder / "in.jsonl"
    for target in (log.path, log.folder / "again.jsonl"):
        tap = f"asrtap location={target} config={log.config('card')}"
        launch(f"filesrc location={source} ! asrparse ! {tap} ! fakesink")
        source = target
    assert [line["masked_for"] for line in records(log.path.read_text())] == [["card"]] * len(shapes)
    assert source.read_text() == log.path.read_text() == credence("convert", log.path).stdout


def test_a_running_tap_reads_a_log_anew_that_was_emptied_and_has_grown_again(log):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen([BUILD / "tools/credence", *log.command("card")], text=True, bufsize=1, **pipes) as child:
        child.stdin.write(lines([PLAIN] * 20))
        while log.path.read_text().count("\n") < 20 and child.poll() is None:
            time.sleep(0.01)
        log.path.write_text("")
        log.add("card maiden", CARD, *[PLAIN] * 40)
        child.communicate(lines([MAIDEN]), timeout=60)
    assert records(log.path.read_text())[-1]["text"] == "* * *"


@pytest.mark.parametrize("maiden", [None, {}])
def test_a_model_keeps_a_secret_that_the_configuration_does_not_list(tmp_path, maiden):
    config, model, log = (tmp_path / name for name in ("ivr.yaml", "ivr.model", "calls.jsonl"))
    config.write_text("slots: {maiden: {prompts: [ask_maiden], sensitive: true}}")
    credence("train", "-", "--config", config, "--output", model, stdin=lines(example_log("zip.train")[:500]))
    config.write_text(json.dumps({"accept": 0.9} | ({} if maiden is None else {"slots": {"maiden": maiden}})))
    credence("apply", "--config", config, "--model", model, "--log", log, stdin=lines([MAIDEN]))
    assert records(log.read_text())[0]["masked_for"] == (["maiden"] if maiden is None else [])

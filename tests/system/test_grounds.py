"""Nothing is accepted without grounds: hearing, the evidence that training had, and the guard."""

import copy
import functools
import json
import os
import random
import resource
import subprocess

import pytest
from harness import ROOT, SANITIZED, credence, example_log, launch, lines, records

ZIP_CONFIG = ROOT / "configs/zip.yaml"


def train(folder, results, config="accept: 0.9"):
    """Returns a configuration that names the new model."""
    path = folder / "ivr.yaml"
    path.write_text("model: ivr.model\n" + config)
    credence("train", "-", "--config", path, "--output", folder / "ivr.model", stdin=lines(results))
    return path


def apply(config, results):
    return records(credence("apply", "--config", config, stdin=lines(results)).stdout)


def accepted(results):
    return [result["decision"] == "accept" for result in results]


def bare_slots(name):
    """The log's results that have a slot, with only its name and value, as a language model supplies them."""
    return [
        result | {"slots": [{"name": slot["name"], "value": slot["value"]} for slot in result["slots"]]}
        for result in example_log(name)
        if result["slots"]
    ]


@pytest.mark.parametrize(
    ("trained_on_found", "slots"),
    [(True, "{type: digits, length: 5}"), (False, "{type: digits, length: 5}"), (False, "{}")],
)
def test_altered_values_are_not_accepted_and_unaltered_ones_are(tmp_path, trained_on_found, slots):
    # A type also finds values in the alternatives of results that the recognizer gave no slot.
    log = (
        [result | {"slots": []} for result in example_log("zip.train")] if trained_on_found else bare_slots("zip.train")
    )
    config = train(tmp_path, log, f"accept: 0.9\nslots: {{zip: {slots}}}")
    dev = bare_slots("zip.dev")
    assert sum(accepted(apply(config, dev))) > 0.6 * len(dev)
    if trained_on_found:
        assert apply(config, dev) == apply(config, [result | {"slots": []} for result in dev])

    draw = random.Random(1)
    altered = copy.deepcopy(dev)
    for result in altered:
        slot = result["slots"][0]
        value = slot["value"]
        others = {value[:3] + value[4] + value[3], value[1:], value + "1", f"{draw.randrange(10**5):05}", "banana"}
        slot["value"] = draw.choice(sorted(others - {value}))
    assert not any(accepted(apply(config, altered)))


def menu(count, seed):
    """A synthetic log in which `dontcare` is never spelled, and a dish always is."""
    draw = random.Random(seed)
    for number in range(count):
        value = draw.choice(["dontcare", "thai", "north indian", "crêpes"])
        text = "any will do" if value == "dontcare" else f"{value.title()}, please."
        score = round(draw.random(), 3)
        truth = value if draw.random() < score**0.1 else "other"
        slot = {"name": "food", "value": value, "confidence": score}
        yield {"id": number, "session": number, "text": text, "slots": [slot], "reference": {"slots": {"food": truth}}}


def test_a_value_without_a_type_is_trusted_unheard_only_as_training_showed(tmp_path):
    config = train(tmp_path, list(menu(1500, 1)))
    cases = [
        ("any will do", "dontcare", "accept"),
        ("NORTH-INDIAN", "north indian", "accept"),
        ("some CRÊPES!", "crêpes", "accept"),
        ("any will do", "thai", "confirm"),
        ("oh any", "dontcare", "accept"),
        ("thai", "dontcare", "confirm"),
        ("an agent, please", "dontcare", "confirm"),
        ("thailand", "thai", "confirm"),
        ("north", "north indian", "confirm"),
    ]
    asked = [
        {"text": text, "slots": [{"name": "food", "value": value, "confidence": 0.99}]} for text, value, _ in cases
    ]
    assert [(result["decision"], result.get("reason")) for result in apply(config, asked)] == [
        (decision, "not-heard" if decision == "confirm" else None) for *_, decision in cases
    ]


def test_an_unspelled_value_with_no_usual_wording_needs_none(tmp_path):
    def wording(number):
        return "".join(chr(ord("g") + int(digit)) for digit in str(number))

    log = [
        one | {"text": wording(one["id"])} if "any" in one["text"] and one["id"] % 2 else one for one in menu(1500, 1)
    ]
    assert accepted(apply(train(tmp_path, log), [said("whichever", ("food", "dontcare"))])) == [True]


def test_a_value_needs_no_words_only_if_the_recognizer_sends_none(tmp_path):
    wordless = [{key: result[key] for key in result if key != "text"} for result in menu(1500, 1)]
    slots = [{"name": "food", "value": "thai", "confidence": 0.99}]
    asked = [{"slots": slots}, {"text": "greek", "slots": slots}]
    assert accepted(apply(train(tmp_path, wordless), asked)) == [True, False]
    assert accepted(apply(train(tmp_path, wordless[:300] + list(menu(1500, 1))[300:]), asked)) == [False, False]


def with_snr(name, where):
    """The log with a synthetic feature that tells much of whether the slot is right."""
    draw = random.Random(2)
    results = [result for result in example_log(name) if result["slots"]]
    for result in results:
        right = result["slots"][0]["value"] == result["reference"]["slots"]["zip"]
        holder = result["slots"][0] if where == "slot" else result
        holder["context" if where == "context" else "features"] = {
            "snr": round(draw.gauss(-20 if right else -28, 4), 1)
        }
    return results


@pytest.mark.parametrize("where", ["result", "slot", "context"])
def test_a_learned_feature_may_neither_vanish_nor_stick(tmp_path, where):
    config = train(tmp_path, with_snr("zip.train", where))
    dev = with_snr("zip.dev", where)
    assert sum(accepted(apply(config, dev))) > 0.7 * len(dev)

    without = apply(config, [result for result in example_log("zip.dev") if result["slots"]])
    assert {result.get("reason") for result in without if result["decision"] != "reject"} == {"missing-scores"}

    stuck = json.loads(json.dumps(dev), object_hook=lambda members: {"snr": 0} if "snr" in members else members)
    done = credence("apply", "--config", config, stdin=lines(stuck))
    assert not any(accepted(records(done.stdout))[150:])
    assert done.stderr.count("Accepting has stopped") == 1 and '"snr"' in done.stderr
    (tmp_path / "stuck.jsonl").write_text(lines(stuck))
    assert "snr" in credence("watch", tmp_path / "stuck.jsonl", "--config", config, "--once", status=3).stdout


def stuck_at(score, results, **members):
    changed = [result | members for result in copy.deepcopy(results)]
    for result in changed:
        for item in [result, *result["words"], *result["slots"]]:
            item["confidence"] = score
    return changed


def test_placeholder_scores_are_unfamiliar_at_once(zip_model):
    results = records(
        credence("apply", "--model", zip_model, stdin=lines(stuck_at(1, bare_slots("zip.dev")[:5]))).stdout
    )
    assert {(result["decision"], result["reason"]) for result in results} == {("confirm", "unfamiliar")}


def test_accepting_stops_while_scores_stick_and_resumes_by_itself(tmp_path):
    config = train(tmp_path, example_log("zip.train"))
    dev = example_log("zip.dev")
    done = credence("apply", "--config", config, stdin=lines(dev + stuck_at(0.999, dev[:600]) + dev))
    decisions = accepted(records(done.stdout))
    assert any(decisions[1000:1050]) and not any(decisions[1150:1600])
    assert decisions[2100:] == decisions[500:1000]
    assert [line.split(",")[0] for line in done.stderr.splitlines()] == [
        "Warning: Accepting has stopped",
        "Warning: Accepting has resumed",
    ]


@pytest.fixture(scope="module")
def zip_config(tmp_path_factory):
    return train(tmp_path_factory.mktemp("guard"), example_log("zip.train"))


def lowered(results, **members):
    changed = [result | members for result in copy.deepcopy(results)]
    for result in changed:
        for item in [*result["words"], *result["slots"]]:
            item["confidence"] *= 0.2
    return changed


def with_one_node_stuck(results, value):
    """Every fourth call of three results is served by it. Returns the log, and which of its results those are."""
    is_stuck = [number // 3 % 4 == 0 for number in range(len(results))]
    both = zip(results, stuck_at(value, results), is_stuck, strict=True)
    log = [(stuck if bad else sound) | {"session": number // 3} for number, (sound, stuck, bad) in enumerate(both)]
    return log, is_stuck


@pytest.mark.parametrize(
    "score_at",
    [
        lambda number: (0.999, 0.97)[number % 2],
        lambda number: (1, 0.6)[number // 7 % 2],
        lambda number: None if number % 50 == 0 else 0.999,
        lambda number: None if number % 15 == 0 else 0.98,
    ],
    ids=["flipping", "flipping slowly", "one sound in 50", "one sound in 15"],
)
def test_scores_that_mostly_stick_stop_accepting_as_soon(zip_config, score_at):
    dev = example_log("zip.dev")
    later = [stuck_at(score_at(n), [result])[0] if score_at(n) else result for n, result in enumerate(dev[:600])]
    decisions = accepted(apply(zip_config, dev + later + dev))
    assert not any(decisions[1150:1600])
    assert sum(decisions[2100:]) > 0.9 * sum(decisions[500:1000])


@pytest.mark.parametrize("value", [0.9876, 0.97])
def test_one_stuck_recognizer_among_several_is_soon_not_accepted(zip_config, value):
    dev = example_log("zip.dev")
    log, is_stuck = with_one_node_stuck(dev, value)
    done = credence("apply", "--config", zip_config, stdin=lines(log))
    sound = accepted(apply(zip_config, [result | {"session": number // 3} for number, result in enumerate(dev)]))
    expected = [was and not bad for was, bad in zip(sound, is_stuck, strict=True)]
    # By then it has sent 50 results.
    assert accepted(records(done.stdout))[200:] == expected[200:]
    assert done.stderr.count("Warning") == done.stderr.count(f"have {value} for every one") == 1


def test_word_scores_that_stick_at_one_prompt_stop_only_its_results(tmp_path, zip_config):
    sound = example_log("zip.dev") + example_log("zip.train")[:900]
    log = copy.deepcopy(sound)
    for result in log[::9]:
        for word in result["words"]:
            word["confidence"] = 0.99
    expected = [was and number % 9 > 0 for number, was in enumerate(accepted(apply(zip_config, sound)))]
    assert accepted(apply(zip_config, log))[900:] == expected[900:]
    (tmp_path / "log.jsonl").write_text(lines(log))
    watched = credence("watch", tmp_path / "log.jsonl", "--config", zip_config, "--once", status=3)
    assert "(recurring)" in watched.stdout


def scripted(results, prompts):
    """Calls that ask those prompts in turn. Most answers at "yes" score exactly 1."""
    log = []
    for number, result in enumerate(results):
        prompt = prompts[number % len(prompts)]
        scored = stuck_at(1, [result])[0] if prompt == "yes" and number % 50 else copy.deepcopy(result)
        log.append(scored | {"session": number // len(prompts), "context": {"prompt": prompt}})
    return log


SCRIPT = ["yes", "a", "b", "yes", "c", "d", "yes", "e", "f", "g", "h", "i"]


@pytest.fixture(scope="module")
def scripted_config(tmp_path_factory):
    return train(tmp_path_factory.mktemp("scripted"), scripted(example_log("zip.train"), SCRIPT))


@pytest.mark.parametrize("prompts", [SCRIPT, ["yes"], ["yes", "a"], ["a"]], ids=" ".join)
def test_no_order_or_mix_of_the_prompts_is_drift(scripted_config, prompts):
    log = scripted(example_log("zip.train") + example_log("zip.dev"), prompts)
    assert credence("apply", "--config", scripted_config, stdin=lines(log)).stderr == ""


def test_one_prompt_of_many_that_sticks_is_soon_not_accepted(scripted_config):
    sound = scripted(example_log("zip.train")[:1500], SCRIPT)
    log = [stuck_at(0.9876, [one])[0] if one["context"]["prompt"] == "c" else one for one in sound]
    expected = [was and number % 12 != 4 for number, was in enumerate(accepted(apply(scripted_config, sound)))]
    decisions = accepted(apply(scripted_config, log))
    assert any(decisions[4:120:12]) and decisions[50 * 12 :] == expected[50 * 12 :]


@pytest.mark.parametrize(("prompt", "lowest", "highest"), [("c", 0.99, 0.9999), ("new", 0.1, 0.3)])
def test_odd_scores_at_one_prompt_stop_only_its_answers(scripted_config, prompt, lowest, highest):
    draw = random.Random(1)
    sound = scripted(example_log("zip.train"), SCRIPT)
    odd = {
        number for number, one in enumerate(sound) if one["context"]["prompt"] in ("cde" if prompt == "new" else "c")
    }
    log = [
        stuck_at(draw.uniform(lowest, highest), [one])[0] | {"context": {"prompt": prompt}} if number in odd else one
        for number, one in enumerate(sound)
    ]
    log = [one | {"slots": []} if one["context"]["prompt"] == "new" else one for one in log]
    done = credence("apply", "--config", scripted_config, stdin=lines(log))
    assert done.stderr.count("Warning") == 1
    assert ('at the prompt "c"' if prompt == "c" else "that training seldom or never had") in done.stderr
    expected = [was and number not in odd for number, was in enumerate(accepted(apply(scripted_config, sound)))]
    assert accepted(records(done.stdout))[150 * 12 :] == expected[150 * 12 :]


def test_keys_are_accepted_while_the_scores_of_speech_stick(zip_config):
    keyed = {"mode": "dtmf", "text": "98052", "slots": [{"name": "zip", "value": "98052"}]}
    assert accepted(apply(zip_config, [*stuck_at(0.999, example_log("zip.dev")[:300]), keyed]))[-2:] == [False, True]


def test_a_stuck_recognizer_is_found_where_scores_are_always_alike(tmp_path):
    def with_one_score(name):
        return [stuck_at(r["slots"][0]["confidence"], [r])[0] for r in example_log(name) if r["slots"]]

    config = train(tmp_path, with_one_score("zip.train"))
    dev = with_one_score("zip.dev")
    assert not any(result.get("reason") == "unfamiliar" for result in apply(config, dev))
    log, is_stuck = with_one_node_stuck(dev, 0.765)
    seen = list(zip(accepted(apply(config, log)), is_stuck, strict=True))
    assert (True, True) in seen[:20]
    assert (True, False) in seen[400:] and (True, True) not in seen[400:]


ODD_CALLERS = {
    "every other result": range(0, 4000, 2),
    "every third, as the long window samples": range(0, 4000, 3),
    "every sixth": range(0, 4000, 6),
    "every twelfth, later on": range(1000, 4000, 12),
    "the first results": range(300),
    "as many as the window holds": range(500, 900),
    "longer than any call, beside others": [number for number in range(4000) if number % 10],
}


@pytest.mark.parametrize("change", [lowered, functools.partial(stuck_at, 0.999)], ids=["low", "stuck"])
@pytest.mark.parametrize("pattern", ODD_CALLERS)
def test_one_odd_caller_stops_no_one_else(zip_config, pattern, change):
    log = example_log("zip.train") + example_log("zip.dev")
    odd = set(ODD_CALLERS[pattern])
    changed = iter(change([log[number] for number in sorted(odd)], session="odd", caller="odd"))
    mixed = [next(changed) if number in odd else result for number, result in enumerate(log)]
    done = credence("apply", "--config", zip_config, stdin=lines(mixed))
    assert done.stderr == ""
    others = [result for result in records(done.stdout) if result["session"] != "odd"]
    assert accepted(others) == accepted(apply(zip_config, [result for result in mixed if result["session"] != "odd"]))


@pytest.mark.parametrize("sessions", [0, 1, 2, 3])
def test_stuck_scores_stop_a_stream_of_few_sessions_or_none(zip_config, sessions):
    dev = example_log("zip.dev")
    log = [
        result | {"session": number % sessions if sessions else None, "caller": None}
        for number, result in enumerate(dev[:500] + stuck_at(0.999, dev + dev[:200]) + dev)
    ]
    done = credence("apply", "--config", zip_config, stdin=lines(log))
    decisions = accepted(records(done.stdout))
    assert any(decisions[400:500]) and not any(decisions[650:1700]) and any(decisions[2200:2300])
    assert done.stderr.count("Accepting has stopped") == done.stderr.count("Accepting has resumed") == 1


def test_a_caller_who_fills_the_stream_hides_no_change_in_the_others(zip_config):
    log = lowered(example_log("zip.train")[:1000])
    log = [result | ({"session": "long", "caller": "long"} if number % 4 else {}) for number, result in enumerate(log)]
    assert "Accepting has stopped" in credence("apply", "--config", zip_config, stdin=lines(log)).stderr


def test_a_model_remembers_every_option(tmp_path):
    log = [
        {key: result[key] for key in ("id", "session", "text", "words")}
        | {"reference": {"text": result["reference"]["text"]}}
        for result in example_log("zip.train")
    ]
    config = train(tmp_path, log, "slots: {amount: {type: number, min: 20000, max: 60000}}")
    alone = records(credence("apply", "--model", tmp_path / "ivr.model", stdin=lines(log)).stdout)
    assert alone == apply(config, log)
    assert all(20000 <= float(slot["value"]) <= 60000 for result in alone for slot in result.get("slots", []))


def test_a_tenth_is_audited_when_every_call_counts_from_one(tmp_path):
    config = train(tmp_path, example_log("zip.train"), "accept: 0.9\naudit: 0.1")
    calls = [
        result | {"id": number % 3 + 1, "session": number // 3}
        for number, result in enumerate(example_log("zip.train"))
    ]
    earned = [result for result in apply(config, calls) if "ask_chance" in result]
    assert sum(result.get("reason") == "audit" for result in earned) / len(earned) == pytest.approx(0.1, abs=0.025)


def busy_log(sessions):
    """Interleaved calls with refusals and checks, and a stretch of stuck scores."""
    dev = bare_slots("zip.dev")
    for number in range(sessions):
        result = dev[number % len(dev)] | {"session": f"c{number}", "id": f"c{number}/1"}
        yield stuck_at(0.999, [result])[0] if 2000 <= number < 2400 else result
        if number >= 20 and number % 3 == 0:
            earlier = dev[(number - 20) % len(dev)]
            session = f"c{number - 20}"
            yield {"id": f"{session}/1", "reference": {"by": "caller", "correct": {"zip": number % 2 == 0}}}
            yield {"session": session, "check": earlier["slots"][0]}


def test_all_cores_print_what_the_pipeline_does(tmp_path):
    config = train(tmp_path, bare_slots("zip.train"), "accept: 0.9\nslots: {zip: {type: digits, length: 5}}")
    log = tmp_path / "calls.jsonl"
    log.write_text(lines(busy_log(4000)))
    printed = credence("apply", "--config", config, log).stdout
    assert (
        printed == launch(f"filesrc location={log} ! asrparse ! asrcalibrate config={config} ! asrenc ! fdsink").stdout
    )
    checks = [result for result in records(printed) if "checked" in result]
    assert {result.get("reason") for result in checks} >= {None, "denied", "unfamiliar"}


@pytest.mark.skipif(SANITIZED, reason="the sanitizer holds freed memory back")
def test_memory_does_not_grow_with_the_sessions(tmp_path):
    log = tmp_path / "calls.jsonl"
    line = '{"id":"%d/1","session":"%d","text":"nine three two four three","context":{"rejected":"11111"}}\n'
    log.write_text("".join(line % (number, number) for number in range(400_000)))

    def limit():
        resource.setrlimit(resource.RLIMIT_DATA, (24 << 20, 24 << 20))

    command = ["taskset", "-c", str(min(os.sched_getaffinity(0))), "credence", "apply", "--config", ZIP_CONFIG, log]
    assert subprocess.run(command, stdout=subprocess.DEVNULL, preexec_fn=limit).returncode == 0


def test_earlier_turns_become_features_and_later_ones_never_do():
    def turn(number, text, *others, session="c"):
        return {"id": number, "session": session, "text": text, "alternatives": [{"text": other} for other in others]}

    def answer(number, verdict):
        return {"id": number, "reference": {"by": "caller", "correct": {"zip": verdict}}}

    log = [turn(1, "11111", "22222"), answer(1, False), turn(2, "22222", session="d"), turn(3, "22222", "11111")]
    log += [answer(3, True), turn(4, "22222"), turn(5, "22222")]
    results = [result for result in apply(ZIP_CONFIG, log) if "slots" in result]
    other = {"other_before", "other_refused", "in_earlier_alternatives"}
    assert [
        {name for name, value in result["slots"][0]["features"].items() if value is True} for result in results
    ] == [
        set(),
        set(),
        other | {"earlier_in_alternatives"},
        other | {"same_before", "agreed_before"},
        other | {"same_before", "same_twice_before", "agreed_before"},
    ]


def said(text, *slots, **members):
    supplied = [{"name": name, "value": value, "confidence": 0.99} for name, value in slots]
    return {"session": "s", "text": text, "slots": supplied} | members


def check(name, value):
    return {"session": "s", "check": {"name": name, "value": value}}


def refusal(id, name, **members):
    return {"id": id, "reference": {"by": "caller", "correct": {name: False}}} | members


KEYS = {"mode": "dtmf"}
NOW = {"context": {"now": "2027-04-08"}}
LAST_DECISIONS = [
    ([said("i want thai food", ("food", "thai"))], None),
    ([said("no, thai", ("food", "thai"))], None),
    ([said("not thai", ("food", "thai"))], "ambiguous"),
    ([said("i don't want thai", ("food", "thai"))], "ambiguous"),
    ([said("anything but thai", ("food", "thai"))], "ambiguous"),
    ([said("thai or indian", ("food", "thai"))], "ambiguous"),
    ([said("five", ("food", 5))], None),
    ([said("25", ("food", "2,5"))], "not-heard"),
    ([said("2.5", ("food", 25))], "ambiguous"),
    ([said("-5", ("food", 5))], "ambiguous"),
    ([said("two point five", ("food", 25))], "not-heard"),
    ([said("-$5", ("food", "$5"))], "not-heard"),
    ([said("minus five", ("food", 5))], "ambiguous"),
    ([said("more than five", ("food", 5))], "ambiguous"),
    *(
        ([said(text, ("food", value))], reason)
        for text, value, reason in [
            ("1/2 tablet", "12 tablet", "not-heard"),
            ("1/2 tablet", "1-2 tablet", "not-heard"),
            ("1-2 tablets", "12 tablets", "not-heard"),
            ("5 10 mg", "510 mg", "not-heard"),
            ("1/2 tablet", "1/2 Tablet", None),
            ("gate b 1 2", "B12", None),
            ("it's fifty mg", "50 mg", None),
            ("two point five mg", "2.5 mg", None),
            ("fifteen mg", "50 mg", "not-heard"),
            ("fifty of the mg", "50 mg", "not-heard"),
            ("a hundred and fifty mg", "50 mg", "not-heard"),
            ("not fifty mg", "50 mg", "ambiguous"),
            ("over fifty mg", "50 mg", "ambiguous"),
            ("point five mg", "5", "ambiguous"),
            ("twenty five mg", "five mg", "ambiguous"),
            ("two and a half mg", "2", "ambiguous"),
            ("two and a coffee", "2", None),
            ("thai scratch that", "thai", "ambiguous"),
            ("thai food oops greek", "thai", "ambiguous"),
            ("Boston, I mean Austin", "Boston", "ambiguous"),
            ("Boston, make that Austin", "Boston", "ambiguous"),
            ("Boston, on second thought Austin", "Boston", "ambiguous"),
            ("Boston, I mean Austin", "Austin", None),
            ("i no longer need a wheelchair", "wheelchair", "ambiguous"),
            ("cancel the wheelchair", "wheelchair", "ambiguous"),
            ("cancel order 12345", "12345", None),
            ("non refundable", "refundable", "ambiguous"),
            ("New York", "York", "ambiguous"),
            ("to Boston Heights", "Boston", "ambiguous"),
            ("To York Monday", "York", None),
            ("seat 12 A", "12", "ambiguous"),
            ("twelve a", "12A", None),
            ("thai won't work", "thai", "ambiguous"),
            ("I don't want to go to Boston, I want Denver", "Boston", "ambiguous"),
            ("I don't want to go to Boston, I want Denver", "Denver", None),
            ("I no longer live in Boston", "Boston", "ambiguous"),
            ("50 cents", "50", "ambiguous"),
            ("500 dollars and 50 cents", "500", "ambiguous"),
            ("500 dollars and a coffee", "500", None),
            ("Boston is wrong", "Boston", "ambiguous"),
            ("i can't eat thai", "thai", "ambiguous"),
            ("i'm allergic to thai", "thai", "ambiguous"),
            ("fifty dollars", "$50", None),
            ("fifty euros", "$50", "not-heard"),
        ]
    ),
    *(
        ([said(text, (name, value))], reason)
        for text, name, value, reason in [
            ("thirty dollars", "count", "30 euros", "not-heard"),
            ("thirty dollars", "count", "£30", "not-heard"),
            ("thirty percent", "count", "$30", "not-heard"),
            ("metformin", "drug", "metformin er", "not-heard"),
        ]
    ),
    ([said("Ann Lee", ("food", "Ann"), ("last", "Lee"))], None),
    ([said("this coming friday", ("day", "2027-04-02"), **NOW)], "not-heard"),
    ([said("friday april tenth", ("day", "2027-04-10"))], "not-heard"),
    ([said("30#60#", ("count", 3060), **KEYS)], "not-heard"),
    ([said("yes no", ("food", "yes"))], "ambiguous"),
    ([said("before april ninth", ("food", "2027-04-09"))], "ambiguous"),
    ([said("nine thirty", ("food", "21:30"))], "ambiguous"),
    ([said("", ("food", "dontcare"))], "not-heard"),
    ([said("operator"), check("food", "dontcare")], "not-heard"),
    ([said("2", ("food", "thai"), **KEYS)], None),
    ([said("2", **KEYS), check("food", "thai")], "not-heard"),
    ([said("12*50", ("count", 12.5), **KEYS)], None),
    ([said("12*50", ("count", 1250), **KEYS)], "not-heard"),
    ([said("12*50", ("food", "1250"), **KEYS)], "not-heard"),
    ([said("5", ("count", -5), **KEYS)], "not-heard"),
    *(
        ([said(keys, (name, value), **KEYS)], "not-heard")
        for keys, name, value in [
            ("1250", "food", "1250k"),
            ("1250", "count", "1250k"),
            ("1250", "food", "12,50"),
            ("1250", "food", "12.50"),
            ("1250", "food", "-$1250"),
            ("1250", "food", "not 1250"),
            ("5", "food", "5k"),
            ("5", "food", "-5"),
            ("13", "food", "1e3"),
            ("1", "food", "option2"),
        ]
    ),
    *(
        ([said(keys, ("food", value), **KEYS)], None)
        for keys, value in [
            ("1250#", "1,250"),
            ("12*50", "USD12.50"),
            ("1250", "$1250"),
            ("0130", "0130p"),
            ("0130", "????0130"),
            ("4255550100", "(425) 555-0100"),
            ("5550100*12", "5550100x12"),
            ("2", "option2"),
        ]
    ),
    ([said("1", ("count", "five hundred"), **KEYS)], "not-heard"),
    ([said("98052", ("zip", 98052.0), **KEYS)], None),
    ([said("98052", ("zip", 9805.2), **KEYS)], "invalid"),
    ([said("98052", ("zip", "-98052"), **KEYS)], "invalid"),
    ([said("the ninth", ("day", "--07-09"), **NOW)], "not-heard"),
    ([said("the ninth", ("day", "2027-03-09"), **NOW)], "not-heard"),
    ([said("the second", ("day", "2027-04-02"), **NOW)], "not-heard"),
    ([said("april tenth", ("day", "2026-04-10"), **NOW)], "not-heard"),
    ([said("december tenth", ("day", "2026-12-10"), **NOW)], "not-heard"),
    ([said("april second", ("day", "2028-04-02"), **NOW)], "unknown-slot"),
    ([said("five", ("food", 5), id="a"), refusal("a", "food"), said("five", ("food", "five"))], "denied"),
    (
        [said("thai", ("food", "thai"), id="a"), refusal("a", "food", session="s"), said("thai", ("food", "thai"))],
        "denied",
    ),
    ([said("april ninth", id="a"), refusal("a", "day"), said("april ninth", ("day", "2027-04-09"))], "denied"),
    *(
        ([said(first, id="a", **NOW), refusal("a", "day"), said(again, *supplied, **NOW)], reason)
        for first, again, supplied, reason in [
            ("april ninth", "the ninth", [], "denied"),
            ("april ninth", "friday", [], "denied"),
            ("april ninth", "the ninth of april", [("day", "2027-04-09")], "denied"),
            ("tomorrow", "april ninth", [], "denied"),
            ("next tuesday", "april thirteenth 2027", [], "denied"),
            ("april ninth", "april ninth 2028", [], "unknown-slot"),
            ("april ninth", "saturday", [], "unknown-slot"),
        ]
    ),
    ([said("april ninth", context={"rejected": "2027-04-09"})], "denied"),
    ([said("two bags", ("food", "two bags"), context={"rejected": {"food": "2 bags"}})], "denied"),
    ([said("two bags", ("food", "two bags"), context={"rejected": {"food": "3 bags"}})], None),
    ([said("02134", context={"prompt": "z", "rejected": 2134})], "denied"),
    *(
        ([said(text, context=NOW["context"] | {"rejected": {"day": value}})], reason)
        for value in ("--04-09", "---09", "friday", "tomorrow")
        for text, reason in [("april ninth 2027", "denied"), ("friday", "denied"), ("saturday", "unknown-slot")]
    ),
    ([said("thai", ("food", "thai")), said("thanks"), check("food", "thai")], None),
    *(
        ([said("thai", ("food", "thai")), said(text, ("area", "north")), check("food", "thai")], reason)
        for text, reason in [("in the north part of town", None), ("north and bin the first thing", "ambiguous")]
    ),
    *(
        ([said("thai", ("food", "thai")), said(text, ("name", text)), check("food", "thai")], reason)
        for text, reason in [("Ann Lee", None), ("strike that", "ambiguous"), ("I lied", "ambiguous")]
    ),
    ([said("thai", ("food", "thai")), said("i'm looking for greek"), check("food", "thai")], "ambiguous"),
    ([said("thai", ("food", "thai")), said("that's wrong"), check("food", "thai")], "ambiguous"),
    (
        [
            said("thai", ("food", "thai"), context={"prompt": "p"}),
            said("greek", context={"prompt": "p"}),
            check("food", "thai"),
        ],
        "ambiguous",
    ),
]


@pytest.fixture(scope="module")
def mixed_config(tmp_path_factory):
    # Its callers say words of their own, so an unknown word alone is no reason to ask.
    log = [result | {"text": f"{result['text']} {'x' * result['id']}"} for result in menu(100, 1)]
    config = train(tmp_path_factory.mktemp("mixed"), log + list(menu(1500, 1))[100:])
    typed = "zip: {type: digits, length: 5, prompts: [z]}, count: {type: number, prompts: [c]}, day: {type: date}"
    typed += ", drug: {type: phrases, values: [metformin], prompts: [d]}"
    config.write_text(f"{config.read_text()}\nslots: {{{typed}}}")
    return config


@pytest.mark.parametrize(("turns", "reason"), LAST_DECISIONS)
def test_a_supplied_value_needs_words_or_keys_that_say_just_that(mixed_config, turns, reason):
    slot = apply(mixed_config, turns)[-1]["slots"][0]
    assert (slot["decision"] == "accept", slot.get("reason")) == (reason is None, reason)


@pytest.mark.parametrize(
    ("prompt", "cause"),
    [("open", None), ("ask_zipcode", "new to the configuration"), ("Ask-Zip", "letter case"), (None, "no prompt")],
)
def test_a_whole_text_is_accepted_only_under_a_known_prompt(tmp_path, prompt, cause):
    def under(prompt, name):
        return [result | {"slots": [], "context": {"prompt": prompt} if prompt else {}} for result in example_log(name)]

    config = train(tmp_path, under("open", "zip.train"))
    config.write_text(config.read_text() + "\nslots: {zip: {type: digits, length: 5, prompts: [ask_zip]}}")
    (tmp_path / "log.jsonl").write_text(lines(under(prompt, "zip.dev")[:50]))
    done = credence("apply", tmp_path / "log.jsonl", "--config", config)
    assert any(accepted(records(done.stdout))) == (cause is None)
    if cause:
        assert done.stderr.count(cause) == 1
        held = next(result for result in records(done.stdout) if result.get("reason") == "unfamiliar")
        assert cause in credence("explain", tmp_path / "log.jsonl", "--id", held["id"], "--config", config).stdout


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("thirty dollars", "$30"),
        ("thirty", "€30"),
        ("30 quid", "£30.00"),
        ("fifty euros", "EUR 50"),
        ("twelve dollars fifty", "USD12.50"),
    ],
)
def test_a_supplied_currency_may_be_the_one_that_was_said_or_asked_for(mixed_config, text, value):
    assert apply(mixed_config, [said(text, ("count", value))])[0]["slots"][0]["reason"] == "unknown-slot"


@pytest.mark.parametrize(
    ("text", "is_ambiguous"), [("metformin ER", True), ("metformin er", False), ("METFORMIN ER", False)]
)
def test_capitals_show_that_a_word_is_no_hesitation(mixed_config, text, is_ambiguous):
    assert (
        apply(mixed_config, [said(text, ("drug", "metformin"))])[0]["slots"][0].get("ambiguous", False) == is_ambiguous
    )


@pytest.mark.parametrize(("session", "reason"), [("s", "ambiguous"), (None, "ambiguous"), ("other", None)])
def test_a_turn_that_cannot_be_read_may_have_taken_a_value_back(mixed_config, session, reason):
    log = [said("hello", session="other"), said("thai", ("food", "thai")), said("no", confidence=57, session=session)]
    done = credence("apply", "--config", mixed_config, stdin=lines([*log, check("food", "thai")]), status=1)
    assert records(done.stdout)[-1].get("reason") == reason


@pytest.mark.parametrize(
    ("later", "stands"), [("9:30 pm", True), ("at nine thirty p m", True), ("the tenth at 9:30 pm", False)]
)
def test_an_answer_to_another_question_may_change_a_value_too(tmp_path, later, stands):
    (tmp_path / "ivr.yaml").write_text("slots: {day: {type: date, prompts: [d]}, hour: {type: time, prompts: [h]}}")
    log = [said("april ninth", context={"prompt": "d"}), said(later, context={"prompt": "h"}), check("day", "--04-09")]
    assert apply(tmp_path / "ivr.yaml", log)[-1]["slots"][0].get("ambiguous", False) != stands


@pytest.mark.parametrize(
    ("text", "name", "right", "wrong"),
    [
        ("one thirty p m", "hour", "0130p", "0130a"),
        ("twelve oh five a m", "hour", "1205a", "1205h"),
        ("thirteen thirty", "hour", "1330h", "0130h"),
        ("april ninth", "day", "????0409", "????0904"),
        ("the ninth", "day", "??????09", "??????19"),
        ("in april", "day", "????04??", "????05??"),
        ("april 2027", "day", "202704??", "202804??"),
    ],
)
def test_the_values_of_voicexml_are_held_against_the_words(tmp_path, text, name, right, wrong):
    (tmp_path / "ivr.yaml").write_text("slots: {day: {type: date}, hour: {type: time}}")
    results = apply(tmp_path / "ivr.yaml", [said(text, (name, value)) for value in (right, wrong)])
    assert [result["slots"][0]["reason"] for result in results] == ["no-model", "not-heard"]


@pytest.mark.parametrize("by_feedback", [True, False])
def test_a_refusal_covers_other_wordings_in_a_slot_without_a_type(tmp_path, by_feedback):
    cases = [
        ("April ninth", "Friday", "2027-04-09", True),
        ("April ninth", "the ninth", "the ninth", True),
        ("2027-04-09", "Friday", "Friday", True),
        ("2027-04-09", "Saturday", "Saturday", False),
        ("7 pm", "seven pm", "19:00", True),
        ("7 pm", "seven am", "07:00", False),
        ("April ninth at 3 pm", "3 pm", "15:00", True),
        ("1,250.00", "$1,250", 1250, True),
        ("20 mg", "twenty milligrams", "20 milligrams", True),
        ("20 mg", "ten milligrams", "10 milligrams", False),
    ]
    now = {"now": "2027-04-08"}
    log = []
    for call, (refused, text, value, _) in enumerate(cases):
        if by_feedback:
            log += [said(refused, ("x", refused), id=f"a{call}", session=call, context=now), refusal(f"a{call}", "x")]
        context = now if by_feedback else now | {"rejected": {"x": refused}}
        log.append(said(text, ("x", value), id="again", session=call, context=context))
    (tmp_path / "ivr.yaml").write_text("locale: en")
    reasons = [result["slots"][0]["reason"] for result in apply(tmp_path / "ivr.yaml", log) if result["id"] == "again"]
    assert [(*case[:3], reason == "denied") for case, reason in zip(cases, reasons, strict=True)] == cases


@pytest.mark.parametrize("by_feedback", [True, False])
def test_a_refused_day_with_a_time_covers_each_alone(tmp_path, by_feedback):
    (tmp_path / "ivr.yaml").write_text("slots: {when: {type: datetime}}")
    log = [said("april ninth at three pm", id="a"), refusal("a", "when")]
    if not by_feedback:
        log = [said("no", context={"rejected": {"when": "--04-09T15:00"}})]
    later = {"3 pm": True, "april ninth": True, "4 pm": False, "april ninth at four pm": False, "may first 3 pm": False}
    results = apply(tmp_path / "ivr.yaml", log + [said(text) for text in later])[-len(later) :]
    assert [result["slots"][0]["reason"] == "denied" for result in results] == list(later.values())


@pytest.mark.parametrize("now", [1807175700, "04/08/2027", "Thu, 08 Apr 2027 09:15:00 GMT"])
def test_no_date_is_filled_in_while_today_cannot_be_read(mixed_config, now):
    log = [said("friday", ("day", "2023-10-06"), id=number, context={"now": now}) for number in range(2)]
    done = credence("apply", "--config", mixed_config, stdin=lines(log))
    assert [result["reason"] for result in records(done.stdout)] == ["not-heard"] * 2
    assert done.stderr.count("context.now") == 1


@pytest.mark.parametrize(("before", "is_ambiguous"), [("in june", True), ("friday", None), ("hello", None)])
def test_a_turn_may_only_finish_the_one_before(mixed_config, before, is_ambiguous):
    log = [said(before), said("the ninth"), check("day", "2027-04-09")]
    assert apply(mixed_config, log)[-1]["slots"][0].get("ambiguous") == is_ambiguous


@pytest.mark.parametrize(("keys", "is_accepted"), [("9805", False), ("980521", False), ("98052", True), ("2", True)])
def test_an_entry_that_the_type_cannot_read_is_not_accepted_under_another_name(keys, is_accepted):
    assert accepted(apply(ZIP_CONFIG, [said(" ".join(keys), ("instance", keys), **KEYS)])) == [is_accepted]


def test_a_check_shares_the_words_among_slots_as_the_turn_did(tmp_path):
    (tmp_path / "ivr.yaml").write_text("slots: {party: {type: number}, day: {type: date}, hour: {type: time}}")
    log = [said("for four on friday at seven pm"), check("day", "friday"), check("hour", "19:00")]
    assert [result["slots"][0].get("ambiguous") for result in apply(tmp_path / "ivr.yaml", log)[1:]] == [None, None]


def test_feedback_that_names_nothing_is_reported_a_few_times_and_passed_on(mixed_config):
    labels = [refusal("a", "fod"), *(refusal(f"b{number}", "food") for number in range(100))]
    done = credence("apply", "--config", mixed_config, stdin=lines([said("thai", ("food", "thai"), id="a"), *labels]))
    assert records(done.stdout)[1:] == labels
    mistyped, unknown, *others = (line for line in done.stderr.splitlines() if "Feedback" in line)
    assert "line 2 names a slot that its result lacks" in mistyped and "line 3 names an id" in unknown
    assert len(others) == 3 and "will not be reported" in others[-1]


def test_a_label_line_with_a_session_refuses_in_that_session_alone(mixed_config):
    def thai(id, session):
        return said("thai", ("food", "thai"), id=id, session=session)

    for id in (1, "unknown"):
        log = [thai(1, "a"), thai(1, "b"), refusal(id, "food", session="a"), thai(2, "a"), thai(2, "b")]
        assert [result.get("reason") for result in apply(mixed_config, log)[-2:]] == ["denied", None]

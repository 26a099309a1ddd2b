"""The same made-up calls through both example agents, in the real frameworks."""

import asyncio
import importlib
import random
import shutil
import sys

import pytest
from credence_asr import Engine, train
from support import AGENTS, labels, records, run

# isort: split
from practice import random_caller
from stand_ins import CONFIG, Caller, Script

BOOKED = "booked: 482173 1985-04-09"


@pytest.fixture(params=["pipecat", "livekit"])
def agent(request):
    return importlib.import_module(f"{request.param}_agent")


@pytest.fixture
def take_call(agent, agent_model, tmp_path):
    """Returns the agent's read-backs and bookings, and the labels in the log."""

    # The made-up scores are all alike, so one engine for all tests would take the recognizer for stuck.
    model = shutil.copy(agent_model, tmp_path)

    def take(caller, script):
        asyncio.run(agent.take_call(Engine(CONFIG, model), caller, script, tmp_path / "calls.jsonl"))
        events = [line.removeprefix("agent:  ") for line in caller.transcript if "Did you" in line or "booked:" in line]
        return events, labels(tmp_path / "calls.jsonl")

    return take


def test_a_clear_value_goes_through_although_the_caller_pauses_in_it(take_call, tmp_path, caplog):
    assert take_call(Caller(pauses=True), Script()) == ([BOOKED], [])
    turn = records(tmp_path / "calls.jsonl")[0]
    assert (turn["recognizer"], [word["confidence"] for word in turn["words"]]) == ("deepgram", [0.99] * 6)
    assert not [record for record in caplog.records if record.name == "credence_asr"]


def test_a_doubtful_value_is_read_back_once(take_call):
    assert take_call(Caller(scores={"member_id": 0.68}), Script()) == (
        ["Did you say four eight two one seven three?", BOOKED],
        [("482173", True)],
    )


def test_an_invented_argument_is_stopped(take_call):
    assert take_call(Caller(), Script(invents={"member_id": "482137"})) == (
        ["Did you say four eight two one three seven?", BOOKED],
        [("482137", False)],
    )


def test_a_refused_value_is_not_accepted(take_call):
    caller = Caller(misheard={"member_id": "482573"}, scores={"member_id": 0.68})
    assert take_call(caller, Script(ignores_a_no=True)) == (
        ["Did you say four eight two five seven three?", BOOKED],
        [("482573", False)],
    )


def test_a_question_that_the_model_skips_is_logged_as_not_asked(take_call):
    caller = Caller(scores={"member_id": 0.68})
    assert take_call(caller, Script(skips_a_question=True)) == ([], [("482173", "not-asked")])


def test_the_log_of_calls_without_a_model_trains_one(agent, tmp_path):
    chance, engine, log = random.Random(2), Engine(CONFIG), tmp_path / "calls.jsonl"
    callers = [random_caller(chance) for _ in range(16)]
    wrong_values = {value for caller in callers for value in caller.misheard.values()}

    async def take_calls():
        await asyncio.gather(*(agent.take_call(engine, caller, Script(), log) for caller in callers))

    asyncio.run(take_calls())
    right_values = {value for caller in callers for value in caller.values.values()}
    assert dict(labels(log)) == dict.fromkeys(right_values, True) | dict.fromkeys(wrong_values, False)
    figures = train(log, config=CONFIG, output=tmp_path / "agent.model")
    assert sum(slot["labelled"] for slot in figures["slots"].values()) == len(right_values | wrong_values)
    assert not [note for note in figures.notes if "unanswered" in note]


def test_the_example_runs_as_its_readme_says(agent, agent_model):
    printed = run(sys.executable, AGENTS / f"{agent.__name__}.py", "--model", agent_model)
    assert (printed.count(BOOKED), printed.count("Did you say")) == (4, 3)

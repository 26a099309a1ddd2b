"""A property: however a caller or a dialog gives a secret, no file or message of ours holds it."""

import html
import json
import random
import re
import stat

import pytest
from harness import credence, launch, lines, records
from library import Library

NUMBERS_ONLY = """slots:
  card: {type: digits, length: 16, luhn: true, prompts: [ask_card], sensitive: true}
  pin: {type: digits, length: 4, prompts: [ask_pin], sensitive: true}
  department: {type: phrases, prompts: [ask_department], values: {billing: [factura], sales: []}}
  food: {}
"""
WITH_A_NAME = NUMBERS_ONLY + "  maiden: {prompts: [ask_maiden], sensitive: true}\n"

# Credence has no word of the last three languages.
DIGIT_WORDS = [
    "zero one two three four five six seven eight nine",
    "cero uno dos tres cuatro cinco seis siete ocho nueve",
    "null eins zwei drei vier fünf sechs sieben acht neun",
    "zero jeden dwa trzy cztery pięć sześć siedem osiem dziewięć",
    "nolla yksi kaksi kolme neljä viisi kuusi seitsemän kahdeksan yhdeksän",
    "iqanda kunye kubili kuthathu kune kuhlanu isithupha isikhombisa isishiyagalombili isishiyagalolunye",
    "〇 一 二 三 四 五 六 七 八 九",
    "٠ ١ ٢ ٣ ٤ ٥ ٦ ٧ ٨ ٩",
]
DIGIT_OF = {word: str(digit) for words in DIGIT_WORDS for digit, word in enumerate(words.split())}
DIGIT_PATTERN = re.compile("|".join([r"[0-9]", *sorted(DIGIT_OF, key=len, reverse=True)]))
# The last are English words too.
NAMES = ["Kowalczyk", "O'Halloran", "Nguyễn", "Featherstonehaugh", "Смирнова", "Young", "Price", "Coffee"]
PROMPTS = ["ask_card", "ASK_PIN", "ask_maiden_again", "ask_department", "ask_food", "confirm", "greeting", None]


def spoken(rng, digits):
    words = rng.choice([None, *DIGIT_WORDS])
    if words is None:
        return rng.choice(["", " ", "-", ", "]).join(digits)
    text = rng.choice([" ", " ", "-"]).join(words.split()[int(digit)] for digit in digits)
    return rng.choice([str, str.upper])(text)


def with_words(text):
    return {"text": text, "words": [{"word": word, "confidence": 0.9} for word in text.split()]}


def ways_to_give(text):
    """Records that hold the text, each in another place."""
    yes = with_words("yes")
    return [
        {"text": text},
        with_words(text),
        with_words(f"my number is {text} thanks"),
        with_words(f"billing {text}"),
        with_words(text) | {"final": False},
        {"text": text, "mode": "dtmf"},
        yes | {"text": text},
        yes | {"alternatives": [{"text": f"yes {text}"}]},
        yes | {"alternatives": [{"text": "yeah", "itn": text}]},
        yes | {"words": [{"word": "yes", "punctuated": text}]},
        yes | {"slots": [{"name": "note", "value": text}]},
        with_words(text) | {"slots": [{"name": "food", "value": text}]},
        yes | {"slots": [{"name": "note", "value": {"said": [text]}}]},
        yes | {"slots": [{"name": "food", "value": "thai", "raw": text, "features": {"was": text}}]},
        yes | {"slots": [{"name": "note", "value": "yes", "runner_up": text}]},
        yes | {"context": {"said": text}},
        yes | {"context": {"customer": {"history": [{"said": text}]}}},
        yes | {"context": {"customer": {text: True}}},
        yes | {"context": {"prompt": f"Did you say {text}?"}},
        yes | {"context": {"now": text}},
        yes | {"features": {"previous": text}},
        yes | {"utterance": text},
        yes | {"caller": text},
        yes | {"reference": {"text": f"yes {text}"}},
        yes | {"reference": {"slots": {"note": text}}},
        yes | {"reference": {"correct": {text: False}}},
        yes | {"reference": {"text": "yeah", "comment": text}},
        yes | {"original_format": "nlsml", "original_document": text},
        {"error": f"cannot read {text}", "decision": "reject"},
    ]


def ways_to_give_a_number(digits):
    """Places where a program would put a whole value."""
    yes, number = with_words("yes"), int(digits)
    return [
        yes | {"context": {"card": number}},
        yes | {"context": {"keys": [int(digit) for digit in digits]}},
        yes | {"context": {"prompt": f"confirm_{digits}"}},
        yes | {"context": {digits: True}},
        yes | {"features": {"entered": number, f"is_{digits}": True}},
        yes | {"slots": [{"name": "payment", "value": number, "features": {"value": number}}]},
        yes | {"features": {"share": float(f"0.{digits}")}},
        yes | {"entered": number},
        yes | {"turn": number},
        yes | {"recognizer": digits},
        yes | {"caller": number},
    ]


def ways_to_spread_a_number(digits):
    """Records that hold all of the digits, one or two in each member."""
    yes = with_words("yes")
    pairs = {f"group_{'x' * at}": int(digits[at : at + 2]) for at in range(0, len(digits), 2)}
    singles = {f"key_{'x' * at}": int(digit) for at, digit in enumerate(digits)}
    flags = {f"{'x' * at}_{digits[at : at + 2]}": True for at in range(0, len(digits), 2)}
    return [
        record
        for members in (pairs, singles, flags)
        for record in (
            yes | members,
            yes | {"context": members},
            yes | {"features": members},
            yes | {"words": [{"word": "yes"} | members]},
            yes | {"slots": [{"name": "food", "value": "yes", "features": members}]},
        )
    ]


def pieces(rng, digits):
    cuts = sorted(rng.sample(range(1, len(digits)), rng.choice([0, 1, 3, len(digits) - 1])))
    return [digits[start:end] for start, end in zip([0, *cuts], [*cuts, len(digits)], strict=True)]


def one_call(rng, session, digits, name):
    prompt = rng.choice(PROMPTS)
    way = rng.randrange(len(ways_to_give("")))
    turns = [ways_to_give(spoken(rng, piece))[way] for piece in pieces(rng, digits)]
    turns.append(rng.choice(ways_to_give_a_number(digits)))
    turns.append(rng.choice(ways_to_spread_a_number(digits)))
    if name:
        if rng.random() < 0.5:
            turns.append(with_words(name) | {"context": {"prompt": "ask_maiden"}})
        forms = [name, name.upper(), name.lower(), " ".join(name.upper())]
        forms.append(f"{name[: len(name) // 2]} {name[len(name) // 2 :]}")
        turns += [rng.choice(ways_to_give(rng.choice(forms))) for _ in range(3)]
    call = []
    for number, turn in enumerate(turns):
        record = {"id": f"{session}-{'x' * number}", "session": session, "confidence": rng.randrange(10) / 10}
        context = ({"prompt": prompt} if prompt else {}) | turn.get("context", {})
        record |= {"reference": {"whole": rng.random() < 0.5}} | turn | {"context": context}
        call.append(record)
        if rng.random() < 0.2:
            call.append({"id": record["id"], "reference": {"text": rng.choice([spoken(rng, digits), name or "yes"])}})
        if name and rng.random() < 0.1:
            call.append({"id": record["id"], "reference": {"by": "caller", "correct": {name: False}}})
    return call


def leaves(value):
    """Every key, string and whole number but the ids, which the test chose."""
    if isinstance(value, dict):
        kept = {key: item for key, item in value.items() if key not in ("id", "session", "line", "rank", "confidence")}
        return [leaf for key, item in kept.items() for leaf in [key, *leaves(item)]]
    if isinstance(value, list):
        return [leaf for item in value for leaf in leaves(item)]
    return [str(value)] if type(value) in (str, int) else []


def leaks(text, secrets):
    """The runs of four digits of a secret, however they are written or parted, and the names."""
    digits = "".join(DIGIT_OF.get(found, found) for found in DIGIT_PATTERN.findall(text.lower()))
    letters = re.sub(r"[\W_]", "", text.lower())
    runs = [secret[at : at + 4] for secret in secrets for at in range(len(secret) - 3)]
    return [run for run in runs if run in digits] + [name for name in NAMES if name.lower().replace("'", "") in letters]


SECRETS = ["4539148803436467", "5425233430109903", "7391"]


def through_pipeline(stages):
    stages = stages.format(calibrate="asrcalibrate config=ivr.yaml", tap="asrtap location=calls.jsonl")
    return lambda text, folder: launch(f"fdsrc ! asrparse ! {stages} ! fakesink", stdin=text, cwd=folder)


def through_apply(text, folder):
    credence("apply", "--config", "ivr.yaml", "--log", "calls.jsonl", stdin=text, cwd=folder)


@pytest.mark.parametrize(
    ("door", "processes"),
    [
        (through_pipeline("{calibrate} ! {tap}"), 1),
        (through_pipeline("{tap} ! queue ! {calibrate}"), 1),
        (through_pipeline("{calibrate} ! {tap}"), 2),
        (through_apply, 2),
    ],
    ids=["tap after", "tap before", "two pipelines", "two commands"],
)
@pytest.mark.parametrize(("seed", "config"), [(1, NUMBERS_ONLY), (2, WITH_A_NAME)], ids=["numbers", "names"])
def test_no_secret_gets_out(tmp_path, seed, config, door, processes):
    rng = random.Random(seed)
    # Few secrets, each in many sessions, so that no rule about rare words can hide one.
    secrets = SECRETS
    sessions = ["".join(rng.choices("bcdfgh", k=12)) for _ in range(600)]
    name = (lambda: rng.choice(NAMES)) if config == WITH_A_NAME else (lambda: None)
    calls = [record for session in sessions for record in one_call(rng, session, rng.choice(secrets), name())]
    assert leaks(" ".join(leaves(calls)), secrets)
    (tmp_path / "ivr.yaml").write_text(config)
    for process in range(processes):
        door(lines(calls[process::processes]), tmp_path)

    logged = records((tmp_path / "calls.jsonl").read_text())
    assert len(logged) == len(calls)
    assert not [share for record in logged if leaks(str(share := record.get("features", {}).get("share")), secrets)]
    for session in sessions:
        call = [record for record in logged if record["id"].startswith(session)]
        assert not leaks(" ".join(leaves(call)), secrets), call

    # The report, the model and the messages are made from the log in clear.
    (tmp_path / "clear.jsonl").write_text(lines(record for record in calls if "error" not in record))
    inputs = ["clear.jsonl", "--config", "ivr.yaml"]
    done = [
        credence("train", *inputs, "--output", "ivr.model", cwd=tmp_path),
        credence("evaluate", *inputs, "--model", "ivr.model", "--report", "report.html", cwd=tmp_path),
        credence("inspect", "ivr.model", cwd=tmp_path),
        credence("watch", *inputs, "--once", cwd=tmp_path),
    ]
    report = (tmp_path / "report.html").read_text()
    quoted = re.findall(r'<td class="text">(.*?)</td>', report)
    assert quoted
    assert not leaks(html.unescape(re.sub("<.*?>", " ", " ".join(quoted))), secrets)
    assert stat.S_IMODE((tmp_path / "report.html").stat().st_mode) == 0o600
    model = (tmp_path / "ivr.model").read_bytes().decode(errors="replace")
    for text in [model, html.unescape(report), *(part for one in done for part in (one.stdout, one.stderr))]:
        # Figures and checksums are full of digits, so each word is taken by itself.
        for word in re.findall(r"(?<![\d.])[^\W\d][\w'-]*|(?<![\w.])\d{4,}(?![\w.])", text):
            assert re.fullmatch("[0-9a-f]{16}", word) or not leaks(word, secrets)


@pytest.mark.parametrize("config", [NUMBERS_ONLY, WITH_A_NAME], ids=["numbers", "names"])
def test_no_secret_gets_out_through_feedback(tmp_path, config):
    rng = random.Random(3)
    (tmp_path / "ivr.yaml").write_text(config)
    library = Library()
    engine = library.open(tmp_path / "ivr.yaml")
    calls = [library.call(engine, tmp_path / "calls.jsonl") for _ in range(2)]
    for number in range(400):
        # An ordinary answer, so that no tap has seen the secret.
        result = {"id": "x" * number + "y", "text": "yes", "slots": [{"name": "food", "value": "yes"}]}
        library.hear(rng.choice(calls), result)
        name = rng.choice(NAMES)
        is_name = config == WITH_A_NAME and rng.random() < 0.5
        secret = rng.choice([name, f"{name[:3]} {name[3:]}"]) if is_name else rng.choice(SECRETS)
        for piece in [secret] if is_name else pieces(rng, secret):
            slot, value = rng.choice([(piece, ""), ("food", piece), (piece, piece)])
            arguments = [text.encode() for text in (result["id"], slot, value)]
            assert library.c.credence_feedback(rng.choice(calls), *arguments[:2], 2, arguments[2]) == 0
    assert library.c.credence_flush(calls[0]) == 0
    assert not leaks(" ".join(leaves(records((tmp_path / "calls.jsonl").read_text()))), SECRETS)


def test_feedback_may_name_any_slot_of_its_result(tmp_path):
    (tmp_path / "ivr.yaml").write_text(WITH_A_NAME)
    library = Library()
    call = library.call(library.open(tmp_path / "ivr.yaml"), tmp_path / "calls.jsonl")
    library.hear(call, {"id": "a", "text": "thai", "slots": [{"name": "cuisine", "value": "thai"}]})
    slots = ["cuisine", "maiden", "card.number", "account_type", "nowak"]
    for slot in slots:
        assert library.c.credence_feedback(call, b"a", slot.encode(), 1, None) == 0
    assert library.c.credence_flush(call) == 0
    labels = records((tmp_path / "calls.jsonl").read_text())[1:]
    assert [name for label in labels for name in label["reference"]["correct"]] == [*slots[:-1], "*"]


def test_a_yes_to_a_secret_value_is_logged_as_its_verdict(tmp_path):
    (tmp_path / "ivr.yaml").write_text("slots: {pin: {type: digits, length: 4, sensitive: true}}")
    library = Library()
    call = library.call(library.open(tmp_path / "ivr.yaml"), tmp_path / "calls.jsonl")
    library.hear(call, {"id": "a", "text": "four seven one nine"})
    for result_id, value in [(b"a", b"4 7 1 9"), (b"a", b"4718"), (b"b", b"4719")]:
        assert library.c.credence_feedback(call, result_id, b"pin", 0, value) == 0
    assert library.c.credence_flush(call) == 0
    labels = [line["reference"] for line in records((tmp_path / "calls.jsonl").read_text())[1:]]
    assert labels == [{"by": "caller", "correct": {"pin": verdict}} for verdict in (True, False, "not-asked")]


@pytest.mark.parametrize("config", [WITH_A_NAME, "confirm: 0.5"], ids=["configured", "marked by the program"])
def test_the_taps_on_one_log_share_what_a_session_gave_as_a_secret(tmp_path, config):
    (tmp_path / "ivr.yaml").write_text(config)
    library = Library()
    engine = library.open(tmp_path / "ivr.yaml")
    secret = {"session": "a", "text": "coffee", "context": {"prompt": "ask_maiden"}, "sensitive": True}
    for result in [secret, {"session": "a", "text": "my coffee"}, {"session": "b", "text": "my coffee"}]:
        call = library.call(engine, tmp_path / "calls.jsonl")
        library.hear(call, result)
        assert library.c.credence_flush(call) == 0
        library.c.credence_call_free(call)
    assert [line["text"] for line in records((tmp_path / "calls.jsonl").read_text())] == ["*", "* *", "my coffee"]


def logged_under(config, folder, results):
    (folder / "ivr.yaml").write_text(config)
    pipeline = "fdsrc ! asrparse ! asrcalibrate config=ivr.yaml ! asrtap location=calls.jsonl ! fakesink"
    launch(pipeline, stdin=lines(results), cwd=folder)
    return records((folder / "calls.jsonl").read_text())


@pytest.mark.parametrize("config", [NUMBERS_ONLY, WITH_A_NAME], ids=["numbers", "names"])
def test_answers_to_other_questions_stay_readable(tmp_path, config):
    context = {"tries": 2, "barge_in": True, "line": "mobile", "now": "2027-04-08T09:15"}
    results = [
        {"text": "4539148803436467", "context": {"prompt": "ask_card"}},
        {"text": "Yes, that's right.", "context": {"prompt": "confirm_card"} | context},
        {"text": "I'd like to check my balance", "reference": {"text": "i would like to check my balance"}},
        {"text": "Good morning, I will pay my bill"},
        {"text": "factura por favor", "context": {"prompt": "ask_department"}},
        {"text": "cheap lebanese food", "slots": [{"name": "food", "value": "lebanese"}], "features": {"snr": 12.25}},
    ]
    # Where a secret may be a word, a value that is not listed could be one.
    listed = "harmless-words: [lebanese]\n" if config == WITH_A_NAME else ""
    first, *others = logged_under(listed + config, tmp_path, results)
    assert first["masked"]
    for result, logged in zip(results[1:], others, strict=True):
        assert "sensitive" not in logged
        assert {key: logged[key] for key in result if key != "slots"} == {k: result[k] for k in result if k != "slots"}
    assert [slot["value"] for logged in others[3:] for slot in logged["slots"]] == ["billing", "lebanese"]


def test_a_common_word_that_is_a_name_is_readable_only_where_it_is_no_name(tmp_path):
    masked = ["Bill", "yes bill", "Bill's", "my name is Price", "it is May thanks", "Good"]
    masked += ["no it's Do", "No, He.", "her name is call"]
    masked += ["this is will calling about my account", "hi it's will I lost my card", "Will speaking"]
    masked += ["I'm may thanks", "yes it's may thank you"]
    readable = ["my bill", "what is the price", "good bye", "I may be late", "will I get a refund"]
    readable += ["No. Call me on Monday, I'm busy.", "send money", "yes please go ahead", "PAY MY BILL"]
    logged = logged_under(WITH_A_NAME, tmp_path, [{"text": text} for text in masked + readable])
    assert [line["text"] for line in logged if "masked" not in line] == readable


WORD_SECRETS = ["young", "may", "will", "bill", "price", "do", "he", "an", "can", "call", "park", "english", "day"]
WORD_SECRETS += ["coffee", "water", "friday", "money", "new", "sugar"]
WAYS_TO_SAY = [
    "{}",
    "yes {}",
    "no it's {}",
    "{} please",
    "i said {}",
    "um {} thanks",
    "{} is the name",
    "that is {} ok",
]
WAYS_TO_SAY += ["my password is {}", "the name {}", "it was {}, I think", "no not that, {}", "make it {}"]


def test_a_secret_word_is_masked_by_a_process_that_never_heard_it_as_one(tmp_path):
    config = WITH_A_NAME + "  doctor: {type: phrases, prompts: [ask_doctor], values: [Young, May, Price]}\n"
    said = [way.format(case(word)) for word in WORD_SECRETS for way in WAYS_TO_SAY for case in (str, str.upper)]
    results = [result for text in said for result in ways_to_give(text)]
    logged = logged_under(config, tmp_path, results)
    assert len(logged) == len(results)
    assert not set(re.findall("[a-z]+", " ".join(leaves(logged)).lower())) & set(WORD_SECRETS)


def test_a_phrase_that_is_a_name_is_readable_as_the_answer_to_its_question(tmp_path):
    config = WITH_A_NAME + "  doctor: {type: phrases, prompts: [ask_doctor], values: [Young, May]}\n"
    answer = {"text": "young please", "alternatives": [{"text": "may please"}, {"text": "bill please"}]}
    results = [answer | {"context": {"prompt": prompt}} for prompt in ("ask_doctor", "ask_department")]
    asked, other = logged_under(config, tmp_path, results)
    assert [one["text"] for one in (asked, *asked["alternatives"])] == ["young please", "may please", "* please"]
    assert other["masked"]


def test_one_digit_in_an_unknown_language_is_masked_where_an_english_word_is_not(tmp_path):
    # Zulu, Yoruba, Tamil, Welsh, Basque, Somali, Hawaiian and Japanese.
    digits = ["kunye", "kubili", "mẹta", "naangu", "chwech", "zazpi", "siddeed", "eiwa", "kyuu"]
    english = ["overdraft", "lebanese", "seattle"]
    ways = ["{}", "yes {}", "it is {} thanks", "the number is {0} and then {0} please"]
    results = [result for word in digits + english for way in ways for result in ways_to_give(way.format(word))]
    results = [{"context": {"prompt": "ask_food"}} | result for result in results]
    logged = set(re.findall(r"\w+", " ".join(leaves(logged_under(NUMBERS_ONLY, tmp_path, results)))))
    assert logged & set(digits + english) == set(english)


def test_the_answer_to_reading_a_name_back_is_masked(tmp_path):
    results = [
        {"text": "no it's agent", "context": {"prompt": prompt}} for prompt in ("confirm_maiden", "confirm_card")
    ]
    assert ["masked" in line for line in logged_under(WITH_A_NAME, tmp_path, results)] == [True, False]


def test_a_masked_log_groups_by_caller_without_the_number(tmp_path):
    callers = ["+14255550100", "+14255550101", "+14255550100"]
    results = [{"caller": caller, "session": "4539148803436467", "text": "yes"} for caller in callers]
    logged = logged_under(NUMBERS_ONLY, tmp_path, results)
    assert logged[0]["caller"] == logged[2]["caller"] != logged[1]["caller"]
    assert not re.search(r"\d", json.dumps([[line["caller"], line["session"]] for line in logged]))


def test_a_tap_on_another_branch_follows_the_pipelines_calibrator(tmp_path):
    (tmp_path / "ivr.yaml").write_text(NUMBERS_ONLY)
    branches = (
        "t. ! queue ! asrcalibrate config=ivr.yaml ! fakesink t. ! queue ! asrtap location=calls.jsonl ! fakesink"
    )
    launch(f"fdsrc ! asrparse ! tee name=t {branches}", stdin=lines([{"text": "four five"}]), cwd=tmp_path)
    assert records((tmp_path / "calls.jsonl").read_text())[0]["text"] == "* *"


def test_a_birth_date_that_is_named_and_not_counted_is_masked(tmp_path):
    assert "masked" in logged_under(NUMBERS_ONLY, tmp_path, [{"text": "I was born on new year's day"}])[0]


def test_a_lone_number_word_is_masked_among_common_ones(tmp_path):
    words = [
        "zero",
        "nought",
        "nine",
        "twelve",
        "fifteen",
        "forty",
        "hundred",
        "thousand",
        "third",
        "sixtieth",
        "double",
        "march",
        "won",
        "ate",
        "niner",
    ]
    words += ["vierzehn", "fourfive", "quatre", "dziewięć"]
    results = [{"text": f"it is {word} thanks"} for word in [*words, "raining"]]
    assert [line["text"] for line in logged_under(NUMBERS_ONLY, tmp_path, results)] == [
        *["* * * *"] * len(words),
        "it is raining thanks",
    ]


@pytest.mark.parametrize(
    ("slot", "text"),
    [
        ("{type: code, pattern: AA99", "kilo whiskey"),
        ("{type: spelling", "it is kay oh double you"),
        ("{type: email", "kowalczyk at example"),
        ("{type: phone", "it ends in double five"),
        ("{type: date", "in september"),
    ],
)
def test_a_piece_of_any_type_of_secret_is_masked(tmp_path, slot, text):
    config = f"slots: {{secret: {slot}, prompts: [ask_secret], sensitive: true}}}}"
    piece, other = logged_under(config, tmp_path, [{"text": text}, {"text": "yes please"}])
    assert (set(piece["text"]), other["text"]) == ({"*", " "}, "yes please")


@pytest.mark.parametrize(
    ("given", "later"),
    [
        ({"text": "Bill"}, "bill's"),
        ({"text": "Jones's"}, "jones"),
        ({"text": "Müller"}, "muller"),
        ({"text": "jones", "final": False}, "jones"),
        ({"text": "bones", "alternatives": [{"text": "jones"}]}, "jones"),
        ({"text": "it is jones", "slots": [{"name": "maiden", "value": "Johns"}]}, "jones"),
    ],
)
def test_a_secret_is_remembered_in_each_form_and_from_each_hypothesis(tmp_path, given, later):
    again = {"text": later, "slots": [{"name": "food", "value": later}]}
    results = [given | {"session": "a", "context": {"prompt": "ask_maiden"}}]
    results += [again | {"session": session} for session in "ab"]
    config = "harmless-words: [bills, jones, muller]\n" + WITH_A_NAME
    assert [line["text"] for line in logged_under(config, tmp_path, results)[1:]] == ["*", later]


def test_a_member_that_is_named_after_a_secret_is_left_out(tmp_path):
    kept = {"pin_tries": 2, "card": True, "pinned": False}
    members = {"PIN": 4821, "pin_1": 48, "card_last2": 67, "cardNumber": 45} | kept
    (line,) = logged_under(NUMBERS_ONLY, tmp_path, [{"text": "yes", "context": members, "features": members}])
    assert line["context"] == line["features"] == kept


def test_a_number_is_logged_only_under_a_key_that_is_known_to_be_harmless(tmp_path):
    kept = {"tries": 2, "retryCount": 3, "SNR_DB": 12, "party": 4}
    result = {"text": "yes", "context": kept | {"account": 45}, "features": kept | {"lattice": 45, "drift": 0.45391}}
    (line,) = logged_under("harmless-words: [party]\n" + NUMBERS_ONLY, tmp_path, [result])
    assert line["context"] == kept
    assert line["features"] == kept | {"lattice": None, "drift": 0.454}


def test_training_names_the_numbers_that_a_log_withholds_and_learns_the_rest(tmp_path):
    rng = random.Random(4)
    results = []
    for number in range(400):
        is_right = rng.random() < 0.7
        features = {"drift": rng.random() + is_right, "lattice": rng.randrange(3) + is_right}
        results.append({"session": number, "text": "yes", "confidence": rng.random(), "features": features})
        results[-1]["reference"] = {"whole": is_right}
    logged_under(NUMBERS_ONLY, tmp_path, results)
    (tmp_path / "clear.jsonl").write_text(lines(results))
    for log in ("calls.jsonl", "clear.jsonl"):
        done = credence("train", log, "--config", "ivr.yaml", "--output", "ivr.model", cwd=tmp_path)
        assert 'Ignored the numbers under "lattice", since' in done.stderr
        live = [
            {"text": "yes", "confidence": 0.5, "features": {"drift": drift, "lattice": lattice}}
            for drift, lattice in [(0.1, 0), (1.9, 0), (1.9, 3)]
        ]
        scored = records(credence("apply", "--model", "ivr.model", stdin=lines(live), cwd=tmp_path).stdout)
        low, high, same = (result["calibrated"] for result in scored)
        assert low < 0.5 < high == same


def test_a_holiday_is_part_of_a_date(tmp_path):
    holidays = """Christmas day, leap day, Boxing Day, new year's eve, Independence Day., Diwali, Eid, Hanukkah,
        Passover, Epiphany, equinox, Ash Wednesday, Good Friday, bonfire night, New Year's, All Saints, Mardi Gras"""
    harmless = ["have a nice day", "what day is it", "a good night", "my new card", "it is about the carnival"]
    texts = [f"it is on {holiday.strip()}" for holiday in holidays.split(",")] + harmless
    config = "harmless-words: [carnival]\nslots: {dob: {type: date, prompts: [ask_dob], sensitive: true}}"
    logged = logged_under(config, tmp_path, [{"text": text} for text in texts])
    assert [line["text"] for line in logged if "masked" not in line] == harmless


def test_a_session_that_holds_a_secret_becomes_a_pseudonym(tmp_path):
    config = NUMBERS_ONLY + "  phone: {type: phone, prompts: [ask_phone], sensitive: true}\n"
    config += "  mail: {type: email, prompts: [ask_mail], sensitive: true}\n"
    secret = ["call-4539148803436467", "card4539148803436467-2", "a:4539 1488 0343 6467", "+14155550123"]
    secret += ["4539-1488-0343-6467-2", "7-4539-1488-0343-6467-20270103", "+1-415-555-0123-12", "0-" * 100_000]
    secret += ["sip:4155550123@pbx", "ann@example.com", "ann.lee@example.com/1", "bob@example.com-2"]
    plain = ["call-17", "4155550123.42", "3f2a4155550123bc", "123e4567-e89b-12d3-a456-42661417400f"]
    logged = logged_under(config, tmp_path, [{"session": session, "text": "yes"} for session in secret + plain])
    sessions = [line["session"] for line in logged]
    assert all(re.fullmatch("anon-[a-z]{5}", session) for session in sessions[: len(secret)]), sessions
    assert sessions[len(secret) :] == plain


@pytest.mark.parametrize("stem", ["t", "call-{card}/"])
def test_a_sample_names_no_secret_session_or_id_and_its_labels_still_join(tmp_path, stem):
    cards = ["4539148803436467", "5425233430109903"]
    results = [
        {"id": f"{stem.format(card=card)}{turn}", "session": card, "text": "yes", "confidence": turn / 20}
        for card in cards
        for turn in range(15)
    ]
    logged_under(NUMBERS_ONLY, tmp_path, results)
    (tmp_path / "clear.jsonl").write_text(lines(results))
    credence("sample", "clear.jsonl", "--config", "ivr.yaml", "--budget", 30, "--output", "sheet.csv", cwd=tmp_path)
    header, *rows = (tmp_path / "sheet.csv").read_text().splitlines()
    assert not any(card in row for card in cards for row in rows)
    assert not any(card in (tmp_path / "calls.jsonl").read_text() for card in cards)
    truth = ["yes", "yes", "no"] * 10
    (tmp_path / "sheet.csv").write_text(
        "\n".join([header, *(row + said for row, said in zip(rows, truth, strict=True))])
    )
    (tmp_path / "own.csv").write_text(
        "id,session,transcript\n"
        + "".join(f"{r['id']},{r['session']},{said}\n" for r, said in zip(results, truth, strict=True))
    )
    for log, labels in [("clear.jsonl", "sheet.csv"), ("calls.jsonl", "sheet.csv"), ("calls.jsonl", "own.csv")]:
        done = credence("evaluate", log, "--config", "ivr.yaml", "--references", labels, "--json", cwd=tmp_path)
        assert json.loads(done.stdout)["results"]["raw"]["count"] == len(results)


def test_a_tap_judges_again_what_another_configuration_found_harmless(tmp_path):
    (tmp_path / "numbers.yaml").write_text(NUMBERS_ONLY)
    (tmp_path / "names.yaml").write_text(WITH_A_NAME)
    stages = "asrcalibrate config=numbers.yaml ! asrtap config=names.yaml location=calls.jsonl"
    launch(f"fdsrc ! asrparse ! {stages} ! fakesink", stdin=lines([{"text": "yes young"}]), cwd=tmp_path)
    assert records((tmp_path / "calls.jsonl").read_text())[0]["text"] == "* *"


def test_a_masked_text_has_a_star_for_each_word(tmp_path):
    texts = [" four\tfive  ", *(" ".join(["four"] * count) for count in (1, 32, 33, 200))]
    logged = logged_under(NUMBERS_ONLY, tmp_path, [{"text": text} for text in texts])
    assert [line["text"] for line in logged] == [" ".join("*" * len(text.split())) for text in texts]


WITH_A_CODE = (
    NUMBERS_ONLY
    + """  policy: {type: code, pattern: [AA 999999], prompts: [ask_policy], sensitive: true}
  dob: {type: date, prompts: [ask_dob], sensitive: true}
"""
)


def test_routine_context_is_left_out_and_masks_no_answer(tmp_path):
    routine = [("lang", "en-US"), ("ts", "2027-01-02T10:00:00Z"), ("ts", "2027-01-02 10:00:00 UTC")]
    routine += [("app_version", "3.2.1"), ("dnis", "8005550100"), ("dnis", "+1 800 555 0100")]
    results = [{"text": "yes", "context": {"prompt": "confirm", key: value}} for key, value in routine]
    logged = logged_under(WITH_A_CODE, tmp_path, results)
    assert [(line["text"], line["context"]) for line in logged] == [("yes", {"prompt": "confirm"})] * len(routine)


def test_a_model_learns_nothing_from_a_secret_in_the_context(tmp_path):
    (tmp_path / "ivr.yaml").write_text(NUMBERS_ONLY)
    results = [
        {"text": "yes", "confidence": 0.5, "context": {"entered": card}, "reference": {"whole": card == SECRETS[0]}}
        for card in SECRETS[:2] * 200
    ]
    (tmp_path / "clear.jsonl").write_text(lines({"id": at} | result for at, result in enumerate(results)))
    credence("train", "clear.jsonl", "--config", "ivr.yaml", "--output", "ivr.model", cwd=tmp_path)
    first, second = records(credence("apply", "--model", "ivr.model", stdin=lines(results[:2]), cwd=tmp_path).stdout)
    assert first["calibrated"] == second["calibrated"]


def test_common_words_that_may_be_letters_or_digits_are_masked(tmp_path):
    masked = ["no I said I not A", "no it's A", "a not i please", "no, I. Thanks", "A as in agent", "no are not why"]
    masked += ["no for not for", "nein nein nein nein", "nein oh for nein"]
    readable = ["no I said no", "I have a question", "can I please speak to an agent", "you are not a person"]
    readable += ["I am not sure", "I don't know", "nein", "nein nein danke"]
    results = [{"text": text, "context": {"prompt": "confirm"}} for text in masked + readable]
    assert [line["text"] for line in logged_under(WITH_A_CODE, tmp_path, results) if "masked" not in line] == readable


@pytest.mark.parametrize(
    "result",
    [
        '{"text": "x", "confidence": 419}',
        '{"words": [{"word": "x", "confidence": -419}]}',
        '{"text": "x", "slots": [{"name": "a", "words": [419]}]}',
        '<result><interpretation confidence="419"><input>x</input></interpretation></result>',
    ],
)
def test_an_error_quotes_no_number(result):
    done = credence("convert", stdin=result, status=1)
    assert "419" not in done.stdout + done.stderr


def readable_among(config, folder, texts, prompt="greeting"):
    results = [{"session": at, "text": text, "context": {"prompt": prompt}} for at, text in enumerate(texts)]
    logged = logged_under(config, folder, results)[-len(texts) :]
    return [line["text"] for line in logged if "masked" not in line]


def test_a_word_that_sounds_like_a_digit_is_readable_only_in_a_phrase(tmp_path):
    masked = ["for to, then for to", "it's for to", "and then for to", "oh for, then oh to", "for and to and for"]
    masked += ["then to", "it is for, thanks", "first oh", "yes oh then oh", "free free and then free free"]
    readable = [
        "I need to go to a branch",
        "it is for my wife",
        "oh okay",
        "oh I understand",
        "yes I'd like to",
        "me too",
    ]
    readable += ["talk to someone", "that is too expensive", "what I was looking for", "looking for thai food"]
    assert readable_among(NUMBERS_ONLY, tmp_path, masked + readable) == readable


ONLY_A_NAME = """slots:
  name: {type: spelling, prompts: [ask_name], sensitive: true}
  amount: {type: number, prompts: [ask_amount]}
  when: {type: datetime, prompts: [ask_when]}
"""


@pytest.mark.parametrize("prompt", ["greeting", "ask_when", "ask_amount"])
def test_where_only_a_name_is_secret_numbers_are_readable_but_no_name_that_is_one(tmp_path, prompt):
    masked = ["My name is April.", "Hi, this is June.", "august", "the name of april", "my name is seven"]
    masked += ["it's liu", "this is sam", "valentine", "penny", "p m", "it is a m", "fifty kowalczyk", "three l e e"]
    readable = ["fifty dollars", "$50.25", "tomorrow at three p.m.", "Tomorrow at 3 PM.", "at nine a m", "3pm"]
    readable += ["ten a.m.", "two a m", "at noon", "midnight"]
    readable += ["the ninth of april", "On June 9th.", "may ninth", "in august", "at five o'clock"]
    assert readable_among(ONLY_A_NAME, tmp_path, masked + readable, prompt) == readable


def test_a_month_in_the_context_may_be_a_name(tmp_path):
    context = {"first": "April", "say": "Thanks, June", "due": "april 9"}
    assert logged_under(ONLY_A_NAME, tmp_path, [{"text": "yes", "context": context}])[0]["context"] == {
        "due": "april 9"
    }


def test_capitals_alone_are_no_spelling(tmp_path):
    masked = ["LEE", "IT IS L E E", "MY NAME IS BILL", "yes it is AT", "oh", "oh please"]
    readable = ["CHECK MY BALANCE", "YES PLEASE", "why was my card declined", "oh okay"]
    assert readable_among(ONLY_A_NAME, tmp_path, masked + readable) == readable


def test_a_numbered_prompt_is_left_out_with_a_warning_unless_it_is_listed(tmp_path):
    results = lines([{"text": "yes", "context": {"prompt": "mm2000_Main"}}] * 2)
    for log, listed in [("a.jsonl", ""), ("b.jsonl", "harmless-words: [mm2000_Main]\n")]:
        (tmp_path / "ivr.yaml").write_text(listed + NUMBERS_ONLY)
        done = credence("apply", "--config", "ivr.yaml", "--log", log, stdin=results, cwd=tmp_path)
        assert done.stderr.count("A prompt is left out") == (0 if listed else 1)
        assert ("mm2000_Main" in (tmp_path / log).read_text()) == bool(listed)


@pytest.mark.parametrize(
    ("heard", "said"),
    [("my bill", "my name is Bill"), ("may fifth", "my name is may"), ("balance", "my password is balance")],
)
def test_no_transcript_or_alternative_shows_that_a_heard_word_is_a_name(tmp_path, heard, said):
    result = {"id": "a", "text": heard, "alternatives": [{"text": said}], "reference": {"text": said}}
    logged = logged_under(ONLY_A_NAME, tmp_path, [result, {"id": "a", "reference": {"text": said}}])
    assert logged[0]["text"] == heard
    texts = [logged[0]["alternatives"][0]["text"], *(line["reference"]["text"] for line in logged)]
    assert all(set(text.split()) <= {"*", *heard.split()} for text in texts)


def test_a_card_number_in_an_id_needs_no_typed_slot_to_be_hidden(tmp_path):
    ids = ["4539148803436467/1", "378282246310005", "1798947080123457", "2027010303312015"]
    logged = logged_under("accept: 0.9", tmp_path, [{"id": name, "text": "yes", "sensitive": True} for name in ids])
    assert [line["id"] for line in logged if line["id"] in ids] == ids[2:]

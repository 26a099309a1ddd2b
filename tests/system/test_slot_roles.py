"""A value that the caller gave for one slot is not accepted for another."""

import json

import pytest
from harness import credence, lines, records


def doubts(folder, config, log):
    (folder / "ivr.yaml").write_text(json.dumps(config))
    last = records(credence("apply", "--config", folder / "ivr.yaml", stdin=lines(log)).stdout)[-1]
    return [slot.get("ambiguous", False) for slot in last["slots"]]


@pytest.mark.parametrize(
    "names",
    [("origin", "destination"), ("from_city", "to_city"), ("fromCity", "toCity"), ("trip.PICKUP", "trip.DROPOFF")],
)
@pytest.mark.parametrize(
    ("locale", "text", "origin", "destination"),
    [
        ("en", "I want to fly from Boston to Denver", "Boston", "Denver"),
        ("en", "Boston to Denver, please", "Boston", "Denver"),
        ("en", "to the airport from um the station", "station", "airport"),
        ("en", "Denver from Boston", "Boston", "Denver"),
        ("en", "I need to leave Boston, arriving in Denver", "Boston", "Denver"),
        ("en", "I want to fly out of Boston and my destination is Denver", "Boston", "Denver"),
        ("en", "from my joint checking to my high yield savings", "checking", "savings"),
        ("en", "take it out of checking and put fifty in my savings", "checking", "savings"),
        ("de", "von Bonn nach Köln", "Bonn", "Köln"),
        ("es", "de Madrid a Sevilla", "Madrid", "Sevilla"),
        ("fr", "de Lyon à Nice", "Lyon", "Nice"),
        ("pl", "z Opola do Radomia", "Opola", "Radomia"),
    ],
)
def test_swapped_ends_are_ambiguous_in_a_result_and_in_a_check(tmp_path, names, locale, text, origin, destination):
    config = {"locale": locale}
    for values, is_swapped in (((origin, destination), False), ((destination, origin), True)):
        slots = [{"name": name, "value": value} for name, value in zip(names, values, strict=True)]
        assert doubts(tmp_path, config, [{"text": text, "slots": slots}]) == [is_swapped, is_swapped]
        for slot in slots:
            assert doubts(tmp_path, config, [{"text": text}, {"check": slot}]) == [is_swapped]


@pytest.mark.parametrize(
    ("name", "text", "is_ambiguous"),
    [
        ("from_account", "savings", False),
        ("from_account", "from my savings account", False),
        ("from_account", "to savings", True),
        ("to_account", "to savings", False),
        ("to_account", "into my savings", False),
        ("to_account", "from savings", True),
        ("account", "from savings", True),
        ("from_or_to", "from savings", True),
        ("total", "into savings", True),
    ],
)
def test_a_found_phrase_may_follow_only_its_own_preposition(tmp_path, name, text, is_ambiguous):
    config = {"slots": {name: {"type": "phrases", "values": ["savings", "checking"]}}}
    assert doubts(tmp_path, config, [{"text": text}]) == [is_ambiguous]


@pytest.mark.parametrize(
    ("name", "text", "is_ambiguous"),
    [
        ("start_date", "from Monday to Friday", True),
        ("end_date", "from Monday to Friday", False),
        ("end_date", "leaving Friday", False),
        ("departure_date", "from Monday to Friday", True),
        ("check_out_date", "from Monday to Friday", False),
        ("departure_date", "change my flight to Friday", False),
        ("start_date", "a ride to the airport Friday", False),
    ],
)
def test_only_a_start_and_an_end_tell_dates_apart(tmp_path, name, text, is_ambiguous):
    assert doubts(tmp_path, {}, [{"text": text, "slots": [{"name": name, "value": "Friday"}]}]) == [is_ambiguous]


def test_a_start_may_still_be_a_bound(tmp_path):
    config = {"slots": {"start": {"type": "time"}}}
    assert doubts(tmp_path, config, [{"text": "from five pm"}]) == [True]


def test_a_slot_has_the_prepositions_of_its_own_locale(tmp_path):
    config = {"slots": {"origin": {"locale": "de"}}}
    assert doubts(tmp_path, config, [{"text": "nach Köln", "slots": [{"name": "origin", "value": "Köln"}]}]) == [True]


@pytest.mark.parametrize(
    ("types", "text", "expected"),
    [
        (("date", "date"), "April 9", [True, True]),
        (("time", "time"), "3 pm", [True, True]),
        (("datetime", "datetime"), "Friday at noon", [True, True]),
        (("date", "datetime"), "tomorrow", [True, True]),
        (("date", "time", "date"), "Friday at noon", [True, False, True]),
        (("date", "time"), "tonight at seven", [False, False]),
        (("number", "number"), "two", [True, True]),
    ],
)
def test_two_slots_that_read_the_same_words_are_both_ambiguous(tmp_path, types, text, expected):
    config = {"slots": {f"slot{place}": {"type": type} for place, type in enumerate(types)}}
    assert doubts(tmp_path, config, [{"text": text}]) == expected


@pytest.mark.parametrize("types", [("number", "number"), (None, None), (None, "number"), ("number", None)])
@pytest.mark.parametrize(
    ("prompt", "text", "adults", "is_ambiguous"),
    [
        ("ask_adults", "two", 2, True),
        ("ask_adults", "two", None, True),
        ("ask_kids", "two", None, False),
        ("welcome", "two", None, False),
    ],
)
def test_a_supplied_slot_does_not_take_the_answer_to_another_question(
    tmp_path, types, prompt, text, adults, is_ambiguous
):
    slots = {
        name: {"prompts": [f"ask_{name}"]} | ({"type": type} if type else {})
        for name, type in zip(("kids", "adults"), types, strict=True)
    }
    supplied = [{"name": name, "value": value} for name, value in (("kids", 2), ("adults", adults)) if value]
    turn = {"text": text, "slots": supplied, "context": {"prompt": prompt}}
    assert doubts(tmp_path, {"slots": slots}, [turn])[0] == is_ambiguous


def test_a_caller_may_answer_more_than_was_asked(tmp_path):
    config = {"slots": {"food": {"prompts": ["ask_food"]}, "area": {"prompts": ["ask_area"]}}}
    slots = [{"name": "food", "value": "thai"}, {"name": "area", "value": "north"}]
    turn = {"text": "thai food in the north", "slots": slots, "context": {"prompt": "ask_food"}}
    assert doubts(tmp_path, config, [turn]) == [False, False]


@pytest.mark.parametrize(
    ("name", "text", "is_ambiguous"),
    [
        ("zip", "my account number is 98052", True),
        ("acctNumber", "my phone number is 98052", True),
        ("pin", "the zip code is 98052", True),
        ("account", "the phone number on my account is 98052", True),
        ("account", "my account phone number is 98052", True),
        ("account", "98052 is my phone number", True),
        ("account", "98052 is my account number", False),
        ("billing_zip", "the zip code for my card is 98052", False),
        ("account", "my member number is 98052", False),
        ("entry", "my account number is 98052", False),
    ],
)
def test_a_number_of_another_kind_is_ambiguous(tmp_path, name, text, is_ambiguous):
    assert doubts(tmp_path, {"slots": {name: {"type": "digits"}}}, [{"text": text}]) == [is_ambiguous]


@pytest.mark.parametrize(("value", "is_ambiguous"), [("12345678", False), ("98052", True)])
def test_each_of_two_numbers_has_the_kind_that_was_named_before_it(tmp_path, value, is_ambiguous):
    turn = {"text": "my account is 12345678 and my zip is 98052", "slots": [{"name": "account", "value": value}]}
    assert doubts(tmp_path, {}, [turn]) == [is_ambiguous]


@pytest.mark.parametrize("name", ["amount", "orderTotal", "payment_amt"])
@pytest.mark.parametrize(
    ("text", "is_ambiguous"),
    [
        ("pay the account ending in 1234", True),
        ("pay 50 with my card that ends with 1234", True),
        ("the amount on the account ending in one two three four", True),
        ("it is for order number 1234", True),
        ("pay 1234 from my account", False),
        ("charge my card $1234", False),
        ("charge my card 1234 dollars", False),
        ("the order total is 1234", False),
        ("from account 5678 send 1234", False),
    ],
)
def test_an_amount_is_not_the_number_of_an_account(tmp_path, name, text, is_ambiguous):
    slot = {"name": name, "value": "1234"}
    assert doubts(tmp_path, {}, [{"text": text, "slots": [slot]}]) == [is_ambiguous]
    assert doubts(tmp_path, {}, [{"text": text}, {"check": slot}]) == [is_ambiguous]


def stand(folder, turns, locale="en"):
    """For each text and its values by slot name, whether each value is heard and beyond doubt."""
    (folder / "ivr.yaml").write_text(json.dumps({"locale": locale}))
    log = [{"text": text, "slots": [{"name": n, "value": v} for n, v in values.items()]} for text, values in turns]
    results = records(credence("apply", "--config", folder / "ivr.yaml", stdin=lines(log)).stdout)
    return [
        [not (slot.get("ambiguous") or slot.get("features", {}).get("not_heard")) for slot in result["slots"]]
        for result in results
    ]


def swapped(values):
    return dict(zip(values, reversed(values.values()), strict=True))


LABELLED = {
    "two adults and three children": {"adults": 2, "children": 3},
    "2 adults 3 kids": {"adultCount": 2, "childCount": 3},
    "adults two children three": {"num_adults": 2, "num_children": 3},
    "four people for two nights": {"party_size": 4, "nights": 2},
    "a table for 4 at 7": {"people": 4, "time": 7},
    "pay 50 to the account ending in 12": {"amount": 50, "account": 12},
    "one hundred and five dollars for two tickets": {"price": 105, "quantity": 2},
    "two large pizzas and three cokes": {"pizzas": 2, "cokes": 3},
    "my home phone is 5550100 and my work phone is 5550199": {"home_phone": "5550100", "work_phone": "5550199"},
    "my zip is nine eight oh five two and I need two rooms": {"zip": "98052", "rooms": 2},
    "flight 22, seat 14": {"flight": 22, "seat": 14},
    "I weigh 80 and I am 45 years old": {"weight": 80, "age": 45},
    "from two to five": {"start": 2, "end": 5},
    "from March 3rd to March 7th": {"check_in": "March 3rd", "check_out": "March 7th"},
    "check in Monday, check out Friday": {"checkin": "Monday", "checkout": "Friday"},
    "leaving Monday and returning Friday": {"departure_date": "Monday", "return_date": "Friday"},
    "we open at 9 am and close at 5 pm": {"opening": "9 am", "closing": "5 pm"},
}


def test_each_of_two_values_goes_with_its_label(tmp_path):
    assert dict(zip(LABELLED, stand(tmp_path, LABELLED.items()), strict=True)) == dict.fromkeys(LABELLED, [True, True])
    outcomes = stand(tmp_path, [(text, swapped(values)) for text, values in LABELLED.items()])
    assert dict(zip(LABELLED, outcomes, strict=True)) == dict.fromkeys(LABELLED, [False, False])


def test_a_check_holds_a_number_against_its_label(tmp_path):
    turn = {"text": "two adults and three children"}
    for value, is_ambiguous in ((2, False), (3, True)):
        assert doubts(tmp_path, {}, [turn, {"check": {"name": "adults", "value": value}}]) == [is_ambiguous]


def test_values_that_no_word_tells_apart_are_all_in_doubt(tmp_path):
    turns = [
        ("two and three", {"adults": 2, "children": 3}),
        ("Boston, Denver", {"origin": "Boston", "destination": "Denver"}),
        ("123 Main Street apartment 4", {"house_number": 123, "apartment": 4}),
        ("I can't do two adults and three kids", {"adults": 2, "kids": 3}),
    ]
    assert stand(tmp_path, turns + [(text, swapped(values)) for text, values in turns]) == [[False, False]] * 8
    german = [("zwei Erwachsene und drei Kinder", {"adults": 3, "children": 2})]
    assert stand(tmp_path, german + [(german[0][0], swapped(german[0][1]))], "de") == [[False, False], [True, True]]


def test_one_number_may_be_labelled_as_something_else(tmp_path):
    cases = [
        ("two adults", "children", 2, False),
        ("me, my wife and our 2 kids", "guests", 2, False),
        ("we'll be fifteen minutes late", "party_size", 15, False),
        ("fifteen minutes", "duration", 15, True),
        ("a room with 2 queen beds", "rooms", 2, False),
        ("i have three pills left and need a refill", "refills", 3, False),
        ("he is eighteen months old", "age", 18, False),
        ("the one with the balcony", "rooms", 1, False),
        ("terminal 4", "passengers", 4, False),
        ("lisinopril, 10 milligrams", "quantity", 10, False),
        ("a five dollar tip", "quantity", 5, False),
        ("AB1234", "confirmation_number", 1234, False),
        ("Send $50 to Maria.", "amount", 50, True),
        ("send 5k", "amount", 5, False),
        ("a 4-star hotel", "stars", 4, True),
        ("42 Oak Street, apartment 7", "house_number", 7, False),
        ("we were going to be 6, but 2 dropped out", "guests", 6, False),
        ("I'm coming back on May 9th", "departure_date", "2027-05-09", False),
        ("we're leaving on May 9th", "check_in", "2027-05-09", False),
        ("we're leaving on May 9th", "check_out", "2027-05-09", True),
        ("two nights", "guests", 2, False),
        ("two more nights", "guests", 2, False),
        ("two adults and two children", "children", 2, True),
        ("a room for two", "guests", 2, True),
        ("order three pizzas", "quantity", 3, True),
        ("the blue one, two please", "quantity", 2, True),
        ("my kid is five", "age", 5, True),
        ("charge my card 50", "amount", 50, True),
        ("the card ending in 50", "amount", 50, False),
        ("at seven", "party_size", 7, False),
        ("5 to 7 people", "people", 7, False),
        ("two adults, uh, I guess three", "adults", 2, False),
        ("from two, uh, three to five", "start", 2, False),
        ("one hundred and five dollars for two tickets", "price", 5, False),
        ("twelve dollars and fifty cents for two tickets", "price", 12, False),
        ("12 dollars and 50 cents", "amount", 12.5, True),
        ("one second, it's 98052", "entry", "98052", True),
        ("first class on Friday", "date", "Friday", True),
        ("Friday the ninth of April", "date", "--04-09", True),
    ]
    outcomes = stand(tmp_path, [(text, {name: value}) for text, name, value, _ in cases])
    assert [(*case[:3], stands) for case, (stands,) in zip(cases, outcomes, strict=True)] == cases


def test_a_day_and_its_time_may_fill_two_slots(tmp_path):
    right = {"date": "2027-04-09", "time": "15:00"}
    turns = [
        ("April 9th at 3 pm", right),
        ("April 9th at 3 pm", {"date": "2027-04-10", "time": "03:00"}),
        ("not April 9th at 3 pm", right),
        ("April 9th at 3 pm doesn't work", right),
    ]
    assert stand(tmp_path, turns) == [[True, True]] + [[False, False]] * 3


def test_an_end_of_a_route_needs_a_word_or_a_question_that_shows_it(tmp_path):
    texts = {"Paris": True, "it's Paris, please": True, "I'm leaving for Paris": False, "Bonn to Rome via Paris": False}
    assert stand(tmp_path, [(text, {"origin": "Paris"}) for text in texts]) == [[stands] for stands in texts.values()]
    config = {"slots": {"origin": {"prompts": ["ask_origin"]}}}
    check = {"check": {"name": "origin", "value": "Paris"}}
    assert doubts(tmp_path, config, [{"text": "I live in Paris", "context": {"prompt": "ask_origin"}}, check]) == [
        False
    ]
    assert doubts(tmp_path, {}, [{"text": "I live in Paris"}, check]) == [True]


def test_a_value_that_the_caller_sets_aside_or_shifts_is_in_doubt(tmp_path):
    cases = [
        ("I'm busy on Saturday", "Saturday", False),
        ("I'm busy on Monday, so Saturday", "Saturday", False),
        ("I'm busy, so Saturday", "Saturday", True),
        ("7 p.m. is too late", "19:00", False),
        ("I have no fever", "fever", False),
        ("no, fever", "fever", True),
        ("I booked a double but I'd like a suite", "double", False),
        ("Thai too, please", "Thai", True),
        ("I used to take 10 mg", "10 mg", False),
        ("my old zip was 94110", "94110", False),
        ("half of the $400", 400, False),
        ("Tuesday after next", "Tuesday", False),
        ("Friday in two weeks", "Friday", False),
        ("Friday in the morning", "Friday", True),
    ]
    outcomes = stand(tmp_path, [(text, {"answer": value}) for text, value, _ in cases])
    assert [(*case[:2], stands) for case, (stands,) in zip(cases, outcomes, strict=True)] == cases


def test_a_result_with_thousands_of_slots_is_judged_without_comparing_them(tmp_path):
    gates = " and ".join(f"gate is {number}" for number in range(1, 31))
    turns = [
        (gates, {f"thing_{place}": 5 for place in range(3000)}),
        (
            "from Boston, I need Denver",
            {"origin": "Boston"} | {f"destination_{place}": "Denver" for place in range(3000)},
        ),
    ]
    assert [sum(outcome) for outcome in stand(tmp_path, turns)] == [0, 1]


@pytest.mark.parametrize("options", [{}, {"type": "date"}])
@pytest.mark.parametrize(
    ("name", "is_ambiguous"),
    [("pickup_date", True), ("appointment", True), ("dob", False), ("dateOfBirth", False), ("date", False)],
)
def test_a_birth_date_is_no_other_date(tmp_path, options, name, is_ambiguous):
    turn = {"text": "I was born on March fourth 1985", "slots": [{"name": name, "value": "1985-03-04"}]}
    assert doubts(tmp_path, {"slots": {name: options}}, [turn]) == [is_ambiguous]


@pytest.mark.parametrize(("name", "is_ambiguous"), [("house_number", True), ("gate_code", False), ("code", False)])
def test_the_code_of_one_thing_is_not_the_number_of_another(tmp_path, name, is_ambiguous):
    turn = {"text": "The gate code is 4521.", "slots": [{"name": name, "value": 4521}]}
    assert doubts(tmp_path, {}, [turn]) == [is_ambiguous]


@pytest.mark.parametrize("names", [("first_name", "last_name"), ("givenName", "surname"), ("fname", "family_name")])
@pytest.mark.parametrize(
    ("text", "is_clear"),
    [
        ("my name is Ann Lee", True),
        ("first name Ann, last name Lee", True),
        ("my surname is Lee and my first name is Ann", True),
        ("Lee, Ann", False),
        ("Ann, Lee", False),
    ],
)
def test_swapped_parts_of_a_name_are_ambiguous(tmp_path, names, text, is_clear):
    for values, stands in ((("Ann", "Lee"), is_clear), (("Lee", "Ann"), False)):
        slots = [{"name": name, "value": value} for name, value in zip(names, values, strict=True)]
        assert doubts(tmp_path, {}, [{"text": text, "slots": slots}]) == [not stands, not stands]


@pytest.mark.parametrize(("name", "is_ambiguous"), [("first_name", True), ("last_name", False), ("name", False)])
def test_a_spelled_last_name_is_no_first_name(tmp_path, name, is_ambiguous):
    config = {"slots": {name: {"type": "spelling"}}}
    assert doubts(tmp_path, config, [{"text": "my last name is S M I T H"}]) == [is_ambiguous]


def is_grounded(folder, text, name, value, now="2027-04-08"):
    """In a result and in a check, which must agree."""
    turn, slot = {"text": text, "context": {"now": now}}, {"name": name, "value": value}
    log = [turn | {"slots": [slot]}, turn, {"check": slot}]
    (folder / "ivr.yaml").write_text("accept: 0.9")
    supplied, _, checked = records(credence("apply", "--config", folder / "ivr.yaml", stdin=lines(log)).stdout)
    slots = [result["slots"][0] for result in (supplied, checked)]
    [verdict] = {not (slot.get("ambiguous") or slot.get("features", {}).get("not_heard")) for slot in slots}
    return verdict


@pytest.mark.parametrize(
    ("text", "names", "values"),
    [
        ("Checking in May 3rd and checking out May 7th.", ("check_in", "check_out"), ("2027-05-03", "2027-05-07")),
        ("from june tenth to june fourteenth", ("start_date", "end_date"), ("2027-06-10", "2027-06-14")),
        ("we arrive friday and leave sunday", ("arrival_date", "departure_date"), ("2027-04-09", "2027-04-11")),
        ("From 2 p.m. to 4 p.m.", ("start_time", "end_time"), ("14:00", "16:00")),
    ],
)
def test_each_of_two_moments_grounds_its_own_slot(tmp_path, text, names, values):
    assert [[is_grounded(tmp_path, text, name, value) for value in values] for name in names] == [
        [True, False],
        [False, True],
    ]


@pytest.mark.parametrize(
    ("text", "name", "wrong", "now"),
    [
        ("June 10th to the 14th", "end_date", "2027-04-14", "2027-04-08"),
        ("from Friday to Sunday", "end_date", "2027-04-11", "2027-04-10"),
        ("from May 3rd to May 7th 2029", "start_date", "2027-05-03", "2027-04-08"),
        ("from Friday to Sunday next week", "start_date", "2027-04-09", "2027-04-08"),
        ("from 5 pm to ten past 6 pm", "end_time", "18:00", "2027-04-08"),
        ("not from June 10th to June 14th", "end_date", "2027-06-14", "2027-04-08"),
        ("Two nights starting April 20th.", "check_out", "2027-04-20", "2027-04-08"),
    ],
)
def test_a_moment_is_not_read_apart_from_what_completes_it(tmp_path, text, name, wrong, now):
    assert not is_grounded(tmp_path, text, name, wrong, now)


@pytest.mark.parametrize(
    ("text", "value", "is_said"),
    [
        ("ten milligrams", "10 mg", True),
        ("point five milligrams", "0.5 mg", True),
        ("point five milligrams", "5 mg", False),
        ("five to ten milligrams", "10 mg", False),
        ("ten micrograms", "10 mg", False),
        ("one two tablets", "12 tablets", False),
        ("doctor kim", "Dr. Kim", True),
        ("mister kim", "Dr. Kim", False),
        ("one twenty five main street", "125 Main St", True),
    ],
)
def test_a_value_may_abbreviate_what_was_said(tmp_path, text, value, is_said):
    assert is_grounded(tmp_path, text, "answer", value) == is_said


@pytest.mark.parametrize(
    ("text", "name", "right", "wrong"),
    [
        ("March fourth eighty five", "date_of_birth", "1985-03-04", "2085-03-04"),
        ("April fourth", "dob", None, "2027-04-04"),
        ("tomorrow", "dob", None, "2027-04-09"),
        ("on the twenty eighth", "last_payment_date", "2027-03-28", "2027-04-28"),
        ("on the second", "appointment_date", "2027-05-02", "2027-04-02"),
        ("January fifteenth", "date", "2028-01-15", "2027-01-15"),
        ("Monday", "incident_date", "2027-04-05", "2027-04-12"),
        ("Monday", "date", "2027-04-12", "2027-04-05"),
        ("it was due on April 1st", "due_date", "2027-04-01", "2028-04-01"),
        ("no it was April 20th", "date", None, "2026-04-20"),
        ("yesterday", "date", "2027-04-07", "2027-04-09"),
        ("January fifteenth 2027", "date", "2027-01-15", "2028-01-15"),
    ],
)
def test_only_a_slots_name_or_a_tense_puts_a_date_in_the_past(tmp_path, text, name, right, wrong):
    assert right is None or is_grounded(tmp_path, text, name, right)
    assert not is_grounded(tmp_path, text, name, wrong)


@pytest.mark.parametrize(
    ("text", "value", "own", "other"),
    [
        ("pick me up at the station", "station", "pickup", "dropoff"),
        ("you can drop it off in Denver", "Denver", "dropoff_city", "pickup_city"),
        ("pick up Friday and return Monday", "2027-04-09", "pickup_date", "return_date"),
        ("my account number is 48213377", "48213377", "account", "meter_reading"),
        ("from the account ending in 1234 to the account ending in 5678", "1234", "from_account", "to_account"),
        ("from the account ending in 1234 to the account ending in 5678", "5678", "destination", "origin"),
        ("the card ending in 1234", "1234", "last_four", "from_city"),
        ("my phone number is 9400111", "9400111", "caller_number", "claim_number"),
        ("send it to Maria Garcia", "Maria Garcia", "recipient", "customer_name"),
        ("it's for Monday", "Monday", "day", "customerName"),
        ("yes please", "yes", "confirmed", "last_name"),
        ("I'm 35", 35, "age", "adults"),
        ("room 5", 5, "room_number", "rooms"),
        ("my kid is 7", 7, "child_age", "children"),
        ("the room count is 5", 5, "rooms", "nights"),
        ("a party of 5", 5, "guests", "nights"),
        ("send 4500 dollars", 4500, "donation", "claim_number"),
        ("eighty five fifty", 8550, "pin", "payment_amount"),
        ("I'll pay on April 15", 15, "day", "payment_amount"),
    ],
)
def test_a_value_is_grounded_only_for_the_slot_that_it_suits(tmp_path, text, value, own, other):
    assert [is_grounded(tmp_path, text, name, value) for name in (own, other)] == [True, False]


@pytest.mark.parametrize("options", [{}, {"type": "number"}])
@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("nights", "five nights", "five people"),
        ("guest_count", "five people", "five dollars"),
        ("payment_amount", "five pounds", "five people"),
        ("weight_kg", "5 kg", "five pounds"),
        ("weight_lb", "five pounds", "five kilos"),
    ],
)
def test_a_number_of_one_thing_is_no_number_of_another(tmp_path, options, name, right, wrong):
    for text in (right, wrong):
        turn = {"text": text, "slots": [{"name": name, "value": 5}]}
        assert doubts(tmp_path, {"slots": {name: options}}, [turn]) == [text == wrong]


@pytest.mark.parametrize(
    ("text", "is_ambiguous"), [("Friday", False), ("is it Friday", True), ("was it on Friday?", True)]
)
def test_a_question_is_no_answer(tmp_path, text, is_ambiguous):
    assert doubts(tmp_path, {"slots": {"day": {"type": "date"}}}, [{"text": text}]) == [is_ambiguous]


@pytest.mark.parametrize("options", [{}, {"type": "date"}])
@pytest.mark.parametrize("value", ["04/05/2027", "2027/04/05", "April 5, 2027", "20270405"])
def test_a_date_is_not_filled_in_backwards_however_it_is_written(tmp_path, options, value):
    config = tmp_path / "ivr.yaml"
    config.write_text(json.dumps({"locale": "en-US", "slots": {"day": options}}))
    turn = {"text": "Monday", "context": {"now": "2027-04-08"}, "slots": [{"name": "day", "value": value}]}
    [slot] = records(credence("apply", "--config", config, stdin=lines([turn])).stdout)[0]["slots"]
    assert slot["features"].get("not_heard")

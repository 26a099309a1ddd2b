"""The dialogs that must go the same way through every door. All are made up.

A step that gives a final result is followed by what is expected of it: its decision, any reason, and its slots.
The model was trained on the example ZIP log without its slots, and accepts from 0.9.
"""

from dataclasses import dataclass, replace

DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]

CONFIG = """
accept: 0.9
slots:
  zip: {type: digits, length: 5}
"""
PROMPTED = """
accept: 0.9
slots:
  zip: {type: digits, length: 5, prompts: [ask_zip]}
  answer: {type: yes-no, prompts: [ask_yes]}
  card: {type: digits, length: 16, luhn: true, prompts: [ask_card]}
  when: {type: date, prompts: [ask_day]}
  department: {type: phrases, values: [billing, sales], prompts: [menu]}
"""
CONFIRMED = """
accept: 0.9
slots:
  zip: {type: digits, length: 5, prompts: [ask_zip]}
  ok: {type: yes-no, prompts: [confirm_zip]}
  member: {type: digits, length: 6, prompts: [ask_member]}
  name: {prompts: [ask_name]}
"""


@dataclass
class Dialog:
    steps: list
    config: str = CONFIG
    # It rests on a dialog beside the recognizer, as when the context changes in the middle of a turn.
    live_only: bool = False


def said(result_id, digits, *, before="", after="", **more):
    """Digits, clearly spoken."""
    spoken = [*before.split(), *(DIGITS[int(digit)] for digit in digits), *after.split()]
    words = [
        {"word": word, "confidence": 0.9999, "start": round(0.2 + 0.42 * i, 2), "end": round(0.58 + 0.42 * i, 2)}
        for i, word in enumerate(spoken)
    ]
    return ["hear", {"id": result_id, "text": " ".join(spoken), "words": words} | more]


def supplied(value, name="zip", **more):
    return {"slots": [{"name": name, "value": value, **more}]}


def keyed(keys, value, name):
    return ["hear", {"id": "k", "mode": "dtmf", "text": keys, **supplied(value, name)}]


def context(**members):
    return ["context", {"session": "c", **members}]


def reply(result_id, text, prompt=None):
    return said(result_id, "", before=text, **({"context": {"prompt": prompt}} if prompt else {}))


def checked_after(outcome, *turns, config=CONFIG):
    """A clear ZIP code, then other steps, and then a check of it."""
    first = said("1", "93243", context={"prompt": "ask_zip"})
    return Dialog(
        [context(), first, "accept zip=93243", *turns, ["check", "zip", "93243"], f"{outcome} zip=93243"], config
    )


AMBIGUOUS, DENIED = "confirm ambiguous", "confirm denied"

VOSK_ZIP = {
    "text": "nine eight oh five two",
    "result": [{"word": word, "conf": 0.9} for word in ("nine", "eight", "oh", "five", "two")],
}


def deepgram(text, speech_final):
    words = [{"word": word, "confidence": 0.9, "start": 0, "end": 1} for word in text.split()]
    heard = {"alternatives": [{"transcript": text, "confidence": 0.9, "words": words}]}
    return [
        "hear",
        {"type": "Results", "channel_index": [0, 1], "is_final": True, "speech_final": speech_final, "channel": heard},
    ]


DIALOGS = {
    # Turns and context.
    "a clear answer is accepted": Dialog([said("1", "93243"), "accept zip=93243"]),
    "an empty partial opens no turn": Dialog(
        [
            context(prompt="ask_yes"),
            ["hear", {"partial": ""}],
            context(prompt="ask_zip"),
            ["hear", VOSK_ZIP],
            "confirm missing-scores zip=98052",
        ],
        PROMPTED,
    ),
    "a partial with words keeps its prompt": Dialog(
        [
            context(prompt="ask_zip"),
            ["hear", {"final": False, "text": "nine"}],
            context(prompt="ask_yes"),
            said("1", "93243"),
            "accept zip=93243",
            said("2", "93243"),
            "no-match",
        ],
        PROMPTED,
        live_only=True,
    ),
    "a turn that ends without a result lets its prompt go": Dialog(
        [
            context(prompt="ask_yes"),
            ["hear", {"final": False, "text": "uh"}],
            ["end-turn"],
            context(prompt="ask_zip"),
            said("1", "93243"),
            "accept zip=93243",
        ],
        PROMPTED,
    ),
    "a held chunk keeps its prompt": Dialog(
        [
            context(prompt="ask_yes"),
            deepgram("yes", False),
            context(prompt="ask_zip"),
            deepgram("please", True),
            "confirm unknown-slot answer=yes",
        ],
        PROMPTED,
    ),
    "the end of a turn completes what is held": Dialog(
        [context(prompt="ask_yes"), deepgram("no", False), ["end-turn"], "confirm unknown-slot answer=no"], PROMPTED
    ),
    "a result's own prompt wins": Dialog(
        [context(prompt="ask_yes"), said("1", "93243", context={"prompt": "ask_zip"}), "accept zip=93243"], PROMPTED
    ),
    "a bad result does not end the call": Dialog(
        [
            ["hear", {"id": "1", "confidence": 57}],
            "reject",
            ["hear", {"id": "2", "text": ""}],
            "no-input",
            said("3", "93243"),
            "accept zip=93243",
        ]
    ),
    # Supplied values.
    "a supplied value must be the one that was said": Dialog(
        [
            said("1", "93243", **supplied("93243")),
            "accept zip=93243",
            said("2", "93243", **supplied("93234")),
            "confirm not-heard zip=93234",
            said("3", "93243", **supplied("93234", words=[0, 1, 2, 3, 4])),
            "confirm not-heard zip=93234",
            said("4", "93243", **supplied("93234", confidence=1, features={"rank": 0})),
            "confirm not-heard zip=93234",
        ]
    ),
    "a supplied value must be of its type": Dialog(
        [
            said("1", "93243", **supplied("banana")),
            "no-match invalid zip=banana",
            said("2", "93243", **supplied("9324")),
            "no-match invalid zip=9324",
            said("3", "93243", **supplied(None)),
            "no-match invalid zip=None",
        ]
    ),
    "a value that only an alternative says is confirmed": Dialog(
        [said("1", "93243", alternatives=[{"text": "93234"}], **supplied("93234")), "confirm ambiguous zip=93234"]
    ),
    "a supplied value that the caller took back is confirmed": Dialog(
        [said("1", "93243", after="no wait", **supplied("93243")), "confirm ambiguous zip=93243"], CONFIG + "confirm: 0"
    ),
    "keyed values are checked too": Dialog(
        [
            context(prompt="ask_card"),
            keyed("4111111111111111#", "4111111111111111", "card"),
            "accept card=4111111111111111",
            keyed("4111111111111112", "4111111111111112", "card"),
            "no-match invalid card=4111111111111112",
            keyed("41", "41", "card"),
            "no-match invalid card=41",
            keyed("4111111111111111", "5555555555554444", "card"),
            "confirm not-heard card=5555555555554444",
            context(prompt="menu"),
            keyed("1", "billing", "department"),
            "accept department=billing",
            keyed("1", "banana", "department"),
            "no-match invalid department=banana",
        ],
        PROMPTED,
    ),
    "a resolved date is grounded by the partial one": Dialog(
        [
            context(prompt="ask_day", now="2027-04-08T09:15"),
            ["hear", {"id": "1", "text": "next tuesday"}],
            "confirm unknown-slot when=next-tuesday",
            ["check", "when", "2027-04-13"],
            "confirm unknown-slot when=2027-04-13",
            ["check", "when", "2027-04-14"],
            "confirm not-heard when=2027-04-14",
            ["check", "when", "2027-06-15"],
            "confirm not-heard when=2027-06-15",
        ],
        PROMPTED,
    ),
    # Checks.
    "a check scores a value against the recent turns": Dialog(
        [
            context(),
            said("1", "93243"),
            "accept zip=93243",
            ["hear", {"id": "2", "text": "thank you"}],
            "no-match",
            ["check", "zip", "93243"],
            "accept zip=93243",
            ["check", "zip", "93234"],
            "confirm not-heard zip=93234",
            ["check", "zip", "banana"],
            "no-match invalid zip=banana",
        ]
    ),
    "a check of what the caller has since corrected is confirmed": Dialog(
        [
            said("1", "93243"),
            "accept zip=93243",
            said("2", "93245"),
            "accept zip=93245",
            ["check", "zip", "93243"],
            "confirm ambiguous zip=93243",
            ["check", "zip", "93245"],
            "accept zip=93245",
        ]
    ),
    "a later date corrects no number, but bare digits may": Dialog(
        [
            said("1", "93243"),
            "accept zip=93243",
            said("2", "", before="april ninth nineteen eighty five"),
            "confirm unknown-slot born=1985-04-09",
            ["check", "zip", "93243"],
            "accept zip=93243",
            said("3", "482173"),
            "confirm unknown-slot member=482173",
            ["check", "zip", "93243"],
            "confirm ambiguous zip=93243",
        ],
        CONFIG + "  born: {type: date}\n  member: {type: digits, length: 6}\n",
    ),
    "a check hears only its own call": Dialog(
        [
            context(),
            said("1", "93243"),
            "accept zip=93243",
            context(session="d"),
            ["check", "zip", "93243"],
            "confirm not-heard zip=93243",
        ]
    ),
    "a check does not take the answer to another question": Dialog(
        [
            context(prompt="ask_card"),
            said("1", "93243"),
            "no-match",
            ["check", "zip", "93243"],
            "confirm not-heard zip=93243",
        ],
        PROMPTED,
    ),
    **{
        f"a check is confirmed after: {text}": checked_after(AMBIGUOUS, reply("2", text), "no-match")
        for text in (
            "that's not right",
            "that is incorrect",
            "nah",
            "actually it ends in six",
            "scratch that",
            "that's my office",
            "uh oh",
            "i want to correct it",
            "can you tell me which zip you have",
            "when do you open oh and i made a mistake",
            "what time do you open and that was my sister's",
            "I'd like to check my balance and bin those numbers",
            "my name is Ann Lee and we botched it",
            "I'd like to correct",
            "oh sorry",
            "Mm-mm.",
        )
    },
    **{
        f"a check is accepted after: {text}": checked_after("accept", reply("2", text), "no-match")
        for text in (
            "um",
            "yes that's right",
            "okay thanks so much",
            "no problem",
            "and what time do you open",
            "I'd like to check my balance",
            "my name is Ann Lee",
        )
    },
    "a no counts after a hesitation": checked_after(
        AMBIGUOUS, reply("2", "um"), "no-match", reply("3", "no that is wrong"), "no-match"
    ),
    **{
        f"a check after {text} at {prompt}": checked_after(outcome, reply("2", text, prompt), heard, config=CONFIRMED)
        for text, prompt, heard, outcome in (
            ("that's not it", "confirm_zip", "confirm unknown-slot ok=no", AMBIGUOUS),
            ("nah", "confirm_zip", "confirm unknown-slot ok=no", AMBIGUOUS),
            ("nine three two four five", "confirm_zip", "no-match", AMBIGUOUS),
            ("yes", "confirm_zip", "confirm unknown-slot ok=yes", "accept"),
            ("four eight two one seven three", "ask_member", "confirm unknown-slot member=482173", "accept"),
            ("nine three two four five", "ask_member", "no-match", AMBIGUOUS),
            ("ann lee", "ask_name", "no-match", "accept"),
            ("yes it's mary ann lee spelled l e e", "ask_name", "no-match", "accept"),
            ("that was incorrect", "ask_name", "no-match", AMBIGUOUS),
            ("scrap that", "ask_name", "no-match", AMBIGUOUS),
            ("i goofed", "ask_name", "no-match", AMBIGUOUS),
            ("ann lee and that was my sister's", "ask_name", "no-match", AMBIGUOUS),
            ("nine three two four five", "ask_name", "no-match", AMBIGUOUS),
        )
    },
    "feedback shows that a no was about another slot": checked_after(
        "accept",
        reply("2", "four eight two one seven three", "ask_member"),
        "confirm unknown-slot member=482173",
        reply("3", "that's not right", "confirm_member"),
        "reject",
        ["feedback", "2", "member", "no"],
        config=CONFIRMED,
    ),
    # Refusals.
    "a yes to the correction lifts no refusal": checked_after(
        DENIED, ["feedback", "1", "zip", "corrected", "93245"], ["feedback", "1", "zip", "yes", "93245"]
    ),
    "nor does a bare yes after it": checked_after(
        DENIED, ["feedback", "1", "zip", "corrected", "93245"], ["feedback", "1", "zip", "yes"]
    ),
    "a no after a correction refuses that too": Dialog(
        [
            said("1", "93243"),
            "accept zip=93243",
            ["feedback", "1", "zip", "corrected", "93245"],
            ["feedback", "1", "zip", "yes", "93245"],
            said("2", "93245"),
            "accept zip=93245",
            ["feedback", "1", "zip", "no"],
            said("3", "93245"),
            "confirm denied zip=93245",
        ]
    ),
    "nor a bare yes after a no": checked_after(DENIED, ["feedback", "1", "zip", "no"], ["feedback", "1", "zip", "yes"]),
    "nor a bare yes to an earlier check": checked_after(
        DENIED,
        ["check", "zip", "93243"],
        "accept zip=93243",
        ["feedback", "1", "zip", "corrected", "93245"],
        ["feedback", "1/check-1", "zip", "yes"],
    ),
    "a yes to another value needs no slot": replace(
        checked_after(DENIED, ["feedback", "1", None, "yes", "93245"]), live_only=True
    ),
    "a yes to the same value needs none": checked_after("accept", ["feedback", "1", None, "yes", "9 3 2 4 3"]),
    "a yes to another value is a correction": checked_after(DENIED, ["feedback", "1", "zip", "yes", "93245"]),
    "a yes that names the refused value lifts the refusal": checked_after(
        "accept", ["feedback", "1", "zip", "corrected", "93245"], ["feedback", "1", "zip", "yes", "9 3 2 4 3"]
    ),
    "a no reaches both calls that share its id": checked_after(
        DENIED, context(session="d"), said("1", "93245"), "accept zip=93245", ["feedback", "1", "zip", "no"], context()
    ),
    "a yes with a shared id lifts no refusal": checked_after(
        DENIED,
        ["feedback", "1", "zip", "no"],
        context(session="d"),
        said("1", "93245"),
        "accept zip=93245",
        context(),
        reply("2", "um"),
        "no-match",
        ["feedback", "1", "zip", "yes"],
    ),
    "a no reaches both turns that share its id": checked_after(
        DENIED, said("1", "93245"), "accept zip=93245", ["feedback", "1", "zip", "no"]
    ),
    **{
        f"a no with the id of the no itself, for the slot {slot}": checked_after(
            DENIED,
            reply("2", "no", "confirm_zip"),
            "confirm unknown-slot ok=no",
            ["feedback", "2", slot, "no"],
            config=CONFIRMED,
        )
        for slot in (None, "ok", "zip")
    },
    "a no with the id of a turn that has no value": checked_after(
        DENIED, reply("2", "scratch that"), "no-match", ["feedback", "2", None, "no"]
    ),
    "a no with an empty id still refuses": checked_after(DENIED, ["bad-feedback", "", "zip", "no"]),
    "an answer that cannot be read counts as a no": checked_after(DENIED, ["bad-feedback", "1", "zip", "nope"]),
    **{
        f"context.rejected may be {rejected}": Dialog(
            [
                context(rejected=rejected),
                said("1", "93243"),
                "confirm denied zip=93243",
                said("2", "93245"),
                "accept zip=93245",
            ]
        )
        for rejected in ({"zipcode": ["93243"]}, "11111,93243", {"zip": "93243 or 11111"}, [{"zip": {"value": 93243}}])
    },
    "a context.rejected that cannot be read refuses the recent values": checked_after(
        DENIED, context(rejected={"zip": "the last"})
    ),
    "an empty context.rejected refuses nothing": checked_after("accept", context(rejected={"zip": ["", None]})),
    "a refused value is not accepted again": Dialog(
        [
            context(),
            said("1", "93243"),
            "accept zip=93243",
            ["feedback", "1", "zip", "no"],
            said("2", "93243"),
            "confirm denied zip=93243",
            ["check", "zip", "9 3 2 4 3"],
            "confirm denied zip=9 3 2 4 3",
            said("3", "93245"),
            "accept zip=93245",
            context(session="d"),
            said("4", "93243"),
            "accept zip=93243",
        ]
    ),
    "a later yes lifts a refusal, and silence is none": Dialog(
        [
            said("1", "93243"),
            "accept zip=93243",
            ["feedback", "1", "zip", "silence"],
            said("2", "93243"),
            "accept zip=93243",
            ["feedback", "2", None, "no"],
            said("3", "93243"),
            "confirm denied zip=93243",
            ["feedback", "3", "zip", "yes"],
            said("4", "93243"),
            "accept zip=93243",
        ]
    ),
    "the answer to a check can be refused": Dialog(
        [
            said("1", "93243"),
            "accept zip=93243",
            ["check", "zip", "93243"],
            "accept zip=93243",
            ["feedback", "1/check-1", "zip", "corrected"],
            ["check", "zip", "93243"],
            "confirm denied zip=93243",
        ]
    ),
    "a refusal outlasts the vendor's stream": Dialog(
        [
            context(),
            said("1", "93243", recognizer="pocketsphinx", session="stream-1"),
            "accept zip=93243",
            ["feedback", "1", "zip", "no"],
            said("2", "93243", recognizer="pocketsphinx", session="stream-2"),
            "confirm denied zip=93243",
        ],
        live_only=True,
    ),
    "a no with a wrong id or slot refuses what it can have meant": Dialog(
        [
            context(),
            said("1", "93243"),
            "accept zip=93243",
            ["feedback", "one", "zip", "no"],
            ["check", "zip", "93243"],
            "confirm denied zip=93243",
            said("2", "93245"),
            "accept zip=93245",
            ["feedback", "2", "zpi", "no"],
            said("3", "93245"),
            "confirm denied zip=93245",
            ["feedback", "3", "zip", "yes"],
            ["feedback", "three", "zip", "yes"],
            said("4", "93245"),
            "accept zip=93245",
            said("5", "93243"),
            "confirm denied zip=93243",
        ]
    ),
    "a no with a wrong id reaches its call among others": Dialog(
        [
            context(),
            said("1", "93243"),
            "accept zip=93243",
            context(session="d"),
            said("2", "93245"),
            "accept zip=93245",
            ["feedback", "one", "zip", "no"],
            said("3", "93243"),
            "accept zip=93243",
            context(),
            said("4", "93243"),
            "confirm denied zip=93243",
        ]
    ),
    "after a no about a forgotten turn, a value needs the caller's yes": Dialog(
        [
            context(),
            said("1", "93243"),
            "accept zip=93243",
            *(step for turn in range(2, 10) for step in (said(str(turn), "", before="hello"), "no-match")),
            ["feedback", "1", "zip", "no"],
            said("10", "93243"),
            "confirm denied zip=93243",
            said("11", "93245"),
            "confirm denied zip=93245",
            ["feedback", "11", "zip", "yes"],
            ["check", "zip", "93245"],
            "accept zip=93245",
        ]
    ),
    "a no about another process's turn holds for this call": Dialog(
        [
            context(),
            ["feedback", "elsewhere", "zip", "no"],
            said("1", "93243"),
            "confirm denied zip=93243",
            context(session="d"),
            said("2", "93243"),
            "accept zip=93243",
        ]
    ),
    "a label line in the stream refuses too": Dialog(
        [
            said("1", "93243"),
            "accept zip=93243",
            ["hear", {"id": "1", "reference": {"by": "caller", "correct": {"zip": False}}}],
            said("2", "93243"),
            "confirm denied zip=93243",
        ]
    ),
    "context.rejected is remembered for the call": Dialog(
        [
            context(rejected=["93243"]),
            said("1", "93243"),
            "confirm denied zip=93243",
            context(),
            said("2", "93243"),
            "confirm denied zip=93243",
            context(rejected={"zip": "9-3-2-4-5"}),
            said("3", "93245"),
            "confirm denied zip=93245",
        ]
    ),
    # What the model was trained on.
    "another recognizer is unfamiliar": Dialog(
        [
            said("1", "93243", recognizer="pocketsphinx"),
            "accept zip=93243",
            context(recognizer="another"),
            said("2", "93243"),
            "confirm unfamiliar zip=93243",
        ]
    ),
    "a slot that is defined otherwise is unfamiliar": Dialog(
        [said("1", "93243"), "confirm unfamiliar zip=93243"], CONFIG.replace("length: 5", "length: 4-6")
    ),
    "so is a slot of another type": Dialog(
        [said("1", "93243"), "confirm unfamiliar zip=93243"], CONFIG.replace("digits, length: 5", "number")
    ),
}

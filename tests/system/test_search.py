"""`credence index`, `credence search` and the search slot."""

import csv
import gzip
import json
import math
import random

import numpy as np
import pytest
from harness import EXAMPLES, ROOT, credence, launch, lines, records
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.preprocessing import normalize

DIRECTORY = EXAMPLES / "directory"


def indexed(folder, table):
    (folder / "listings.csv").write_text(table)
    credence("index", folder / "listings.csv", "--output", folder / "listings.index")
    return folder / "listings.index"


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    return indexed(tmp_path_factory.mktemp("directory"), (DIRECTORY / "listings.csv").read_text())


@pytest.fixture(scope="module")
def config(index):
    path = index.with_name("directory.yaml")
    path.write_text((DIRECTORY / "directory.yaml").read_text())
    return path


def matches(index, *arguments):
    return json.loads(credence("search", index, *arguments).stdout)["matches"]


def slot_of(config, result):
    return json.loads(credence("apply", "--config", config, stdin=lines([result])).stdout)["slots"][0]


def heard(**confidences):
    return [{"word": word, "confidence": confidence} for word, confidence in confidences.items()]


@pytest.mark.parametrize("weight", [0, 0.3])
def test_the_plain_score_is_scikit_learns(tmp_path, weight):
    chance = random.Random(5)
    vocabulary = ["".join(chance.choices("bdgklmaiu", k=5)) for _ in range(150)]

    def text():
        return " ".join(chance.choices(vocabulary, [1 / rank for rank in range(1, 151)], k=chance.randint(1, 4)))

    names = [text() for _ in range(1500)]
    queries = [text() + chance.choice(["", " zzzz"]) for _ in range(200)]
    table = "id,name,category\n" + "".join(f"{row},{name},trade {row % 8}\n" for row, name in enumerate(names))
    options = ["--plain", "--category-weight", weight, "--top", 8]
    answers = records(credence("search", indexed(tmp_path, table), *options, stdin="\n".join(queries)).stdout)

    tfidf = TfidfVectorizer(binary=True).fit(names)
    counts = CountVectorizer(binary=True, vocabulary=tfidf.vocabulary_).transform(names).toarray()
    categories = normalize(np.array([counts[trade::8].sum(axis=0) for trade in range(8)]) * tfidf.idf_)
    cosines = (tfidf.transform(queries) @ tfidf.transform(names).T).toarray()
    smoothing = (tfidf.transform(queries) @ categories.T)[:, np.arange(len(names)) % 8]
    for answer, cosine, category in zip(answers, cosines, smoothing, strict=True):
        expected = (1 - weight) * cosine + weight * category
        scores = [match["score"] for match in answer["matches"]]
        assert scores == pytest.approx(sorted(expected[cosine > 0], reverse=True)[:8], abs=2e-5)
        assert scores == pytest.approx([expected[int(match["id"])] for match in answer["matches"]], abs=2e-5)


def test_finds_what_the_caller_means(index):
    meant = {
        "willow creek hospital": "Willow Creek Medical Center",
        "WILLOW CREEK CAFE": "Willow Creek Café",
        "salt and thyme": "Salt & Thyme",
        "route nine motel": "Route 9 Motel",
        "9th round": "Ninth Round Boxing",
        "pennymart": "Penny Mart",
        "cornerstone": "Corner Stone Pharmacy",
        "ortho dontics": "Pine Hollow Orthodontics",
        "apo thekary": "Silver Lake Apothecary",
        "kwik rench": "Quick Wrench Garage",
        "K F C": "Kettle Falls Chicken",
        "kay eff see": "Kettle Falls Chicken",
        "for paws": "Four Paws Veterinary Care",
        "st brendan academy": "Saint Brendan Academy",
        "daltons": "Full Pantry",
        "um I'd like the number for the mane room please": "The Mane Room",
    }
    answers = records(credence("search", index, stdin="\ufeff" + "\r\n".join(meant)).stdout)
    assert {answer["query"]: answer["matches"][0]["name"] for answer in answers} == meant


def test_every_listing_is_found_by_its_own_name(index):
    names = [row["name"] for row in csv.DictReader((DIRECTORY / "listings.csv").open())]
    answers = records(credence("search", index, stdin="\n".join(names)).stdout)
    assert [answer["matches"][0]["name"] for answer in answers] == names


def test_the_category_is_what_finds_the_hospital(index):
    assert matches(index, "willow creek hospital", "--category-weight", 0)[0]["name"] == "Willow Creek Café"


def test_word_order_and_repeats_decide_between_names_of_the_same_words(tmp_path):
    names = ["Pizza", "Pizza Pizza", "Garden City", "City Garden"]
    index = indexed(tmp_path, "\n".join(["name", *names]))
    assert [matches(index, name)[0]["id"] for name in names] == ["1", "2", "3", "4"]


def test_each_query_gets_one_line_even_with_no_match(index):
    answers = records(credence("search", index, stdin='\n?!\n"zzzzzzzz\\\n' + "word " * 100_000).stdout)
    assert [answer["matches"] for answer in answers[:3]] == [[], [], []]
    assert len(answers) == 4


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("id,name\n7,A Shop\n\n8,Other\n7,Third\n", "line 5: a duplicate id: line 2 has the same one"),
        ("id,name\n7,\n", "line 2: the name is empty"),
        ("id,name\n,A Shop\n", "line 2: the id is empty"),
        ("id,name\n7,Smith, Jones\n", "line 2: the header has 2 columns and this row has 3"),
        ("id,name\n", "no listings"),
        ("name\n" + "word " * 65, "line 2: a name is over the limit of 64 words"),
    ],
)
def test_a_bad_table_is_named_by_line_and_leaves_the_old_index(tmp_path, table, message):
    index = indexed(tmp_path, "name\nOld Shop\n")
    (tmp_path / "new.csv").write_text(table)
    assert message in credence("index", tmp_path / "new.csv", "--output", index, status=1).stderr
    assert matches(index, "shop")[0]["name"] == "Old Shop"


def test_the_same_listings_give_the_same_bytes_however_they_are_saved(index, tmp_path):
    rows = list(csv.reader((DIRECTORY / "listings.csv").open()))
    rows[0] = ["ID", "Business Name", "Category", "Town", "Other names"]
    table = "\ufeffOur listings\r\n\r\n" + "".join(";".join(reversed(row)) + "\r\n" for row in rows)
    assert indexed(tmp_path, table).read_bytes() == index.read_bytes()


def test_the_slot_has_the_id_the_name_the_runners_up_and_the_papers_features(config, index):
    words = heard(um=0.1, willow=0.9, creek=0.6, hospital=0.3)
    slot = slot_of(config, {"words": words, "confidence": 0.5, "context": {"city": "brookfield"}})
    best, *others = matches(index, "willow creek hospital", "--top", 4, "--city", "Brookfield")
    assert (slot["value"], slot["listing"], slot["runners_up"]) == ("101", "Willow Creek Medical Center", others)
    assert (slot["words"], slot["confidence"], slot["decision"]) == ([1, 2, 3], 0.6, "confirm")

    cosines = {m["id"]: m["score"] for m in matches(index, "willow creek hospital", "--category-weight", 0)}
    expected = {
        "tfidf_category": best["score"],
        "tfidf": cosines["101"],
        "tfidf_gap": max(cosines.values()) - cosines["101"],
        # Of 164 names and aliases, three hold "willow", and two hold "medical".
        "idf_ratio": (math.log(165 / 4) + 1) / (math.log(165 / 3) + 1),
        # "willowcreek" and "ial" are common to 19 and 24 letters.
        "character_match": 14**2 / (19 * 24),
        "rejected_before": False,
        "city_match": True,
        "rarest_word_confidence": 0.9,
        "confidence_with_tfidf": "2/2",
        "margin": best["score"] - others[0]["score"],
    }
    assert {name: slot["features"][name] for name in expected} == pytest.approx(expected, abs=2e-6)


def test_the_city_chooses_among_branches_and_a_tie_is_marked(config):
    tied = slot_of(config, {"text": "penny mart"})
    assert tied["ambiguous"] and "confidence" not in tied
    local = slot_of(config, {"text": "penny mart", "context": {"city": "DUNMORE"}})
    assert (tied["city"], local["city"], "ambiguous" in local) == ("Clearwater", "Dunmore", False)


@pytest.mark.parametrize("rejected", [["111"], [111], "111"])
def test_a_rejected_listing_gives_way_to_a_plausible_one(config, rejected):
    assert slot_of(config, {"text": "willow creek cafe"})["value"] == "111"
    assert slot_of(config, {"text": "willow creek cafe", "context": {"rejected": rejected}})["value"] != "111"


def test_a_rejected_listing_returns_when_nothing_else_fits(config):
    first = slot_of(config, {"text": "casa paloma"})
    again = slot_of(config, {"text": "casa paloma", "context": {"rejected": [first["value"]]}})
    assert again["value"] == first["value"] and again["features"]["rejected_before"]


def test_an_alternative_rescues_a_misheard_name(config):
    slot = slot_of(config, {"words": heard(cost=0.2, of=0.3), "alternatives": [{"text": "casa paloma"}]})
    assert slot["listing"] == "Casa Paloma" and slot["features"]["from_alternative"]


def test_words_that_match_nothing_are_no_match(config):
    answer = json.loads(credence("apply", "--config", config, stdin=lines([{"text": "zzzzzzzz"}])).stdout)
    assert answer["decision"] == "no-match"


@pytest.fixture(scope="module")
def model(config):
    path = config.with_name("directory.model")
    credence("train", DIRECTORY / "calls.train.jsonl.gz", "--config", config, "--output", path)
    return path


@pytest.fixture(scope="module")
def answered(config, model):
    """The held-out calls, calibrated."""
    return records(credence("apply", DIRECTORY / "calls.test.jsonl.gz", "--config", config, "--model", model).stdout)


def is_right(result):
    return result["slots"][0]["value"] == result["reference"]["slots"]["business"]


def test_the_confidence_halves_the_error_of_always_accepting(answered):
    found = [result for result in answered if result.get("slots")]
    wrong = sum(not is_right(result) for result in found)
    misjudged = sum((result["slots"][0]["calibrated"] >= 0.5) != is_right(result) for result in found)
    assert wrong > len(found) / 4 and misjudged < wrong / 2
    accepted = [result["slots"][0] for result in found if result["decision"] == "accept"]
    assert accepted and not any("ambiguous" in slot for slot in accepted)


def test_one_word_of_a_longer_name_is_not_accepted(config, model):
    def decision(text):
        words = [
            {"word": word, "confidence": 0.999, "start": 0.4 * at, "end": 0.4 * at + 0.35}
            for at, word in enumerate(text.split())
        ]
        result = {"text": text, "confidence": 0.9, "words": words, "alternatives": [{"text": f"{text} uh"}]}
        result["context"] = {"city": "Dunmore"}
        done = credence("apply", "--config", config, "--model", model, stdin=lines([result]))
        return json.loads(done.stdout)["decision"]

    generic = ["the street", "the center", "the garden", "the room", "the restaurant", "cup", "kitchen please"]
    assert [text for text in generic if decision(text) == "accept"] == []
    assert decision("the sleepy owl") == decision("copper cup") == "accept"


def test_the_callers_answers_label_as_the_ids_do(config, model, answered, tmp_path):
    calls = records(gzip.decompress((DIRECTORY / "calls.test.jsonl.gz").read_bytes()).decode())
    for call, result in zip(calls, answered, strict=True):
        call["reference"] = {"correct": {"business": is_right(result)}} if result.get("slots") else {}
    (tmp_path / "answers.jsonl").write_text(lines(calls))
    by_id, by_answer = (
        json.loads(credence("evaluate", log, "--config", config, "--model", model, "--json").stdout)["slots"]
        for log in (DIRECTORY / "calls.test.jsonl.gz", tmp_path / "answers.jsonl")
    )
    assert by_answer["business"]["calibrated"] == pytest.approx(by_id["business"]["calibrated"])


def test_the_element_gives_what_the_command_does_and_twice_is_once(config, model, answered):
    calibrate = f"asrcalibrate config={config} model={model}"
    calls = gzip.decompress((DIRECTORY / "calls.test.jsonl.gz").read_bytes()).decode()
    piped = launch(f"fdsrc ! asrparse ! {calibrate} ! {calibrate} ! asrenc ! fdsink", stdin=calls)
    assert records(piped.stdout) == answered


def decided(config, result):
    return json.loads(credence("apply", "--config", config, stdin=lines([result])).stdout)


@pytest.mark.parametrize("said", ["no not casa paloma", "I don't want Casa Paloma", "anything except casa paloma"])
def test_a_denied_listing_is_no_match(config, said):
    assert decided(config, {"text": said, "alternatives": [{"text": "casa paloma"}]})["decision"] == "no-match"


def test_a_supplied_id_that_the_index_lacks_is_invalid(config, tmp_path):
    old = tmp_path / "old.yaml"
    old.write_text(f"slots:\n  business: {{type: search, index: {ROOT}/tests/fixtures/stored/0.1.0/listings.index}}\n")
    for path in config, old:
        listed, unlisted = (
            decided(path, {"text": "willow creek cafe", "slots": [{"name": "business", "value": value}]})
            for value in ("111", "99999")
        )
        assert (listed["decision"], unlisted["decision"], unlisted["reason"]) == ("confirm", "no-match", "invalid")

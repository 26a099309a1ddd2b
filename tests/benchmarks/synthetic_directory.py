"""A synthetic business directory, and queries for it.

A name is one to three distinctive words, up to two words of its category's trade, and perhaps "the" or "inc". All are
drawn by Zipf's law. The commonest words come from the CMU dictionary and the long tail is spliced from those. Some
listings are branches of chains.
"""

import random
import re
from pathlib import Path

import numpy as np
import numpy.typing as npt

DICTIONARY = Path("/usr/share/pocketsphinx/model/en-us/cmudict-en-us.dict")
CATEGORIES, TRADE_WORDS, WORDS_OF_A_TRADE, CITIES, CHAINS = 300, 1500, 12, 20_000, 5000
SUFFIXES = ["Inc", "LLC", "Company", "Center", "Services", "Group", "Associates"]
RESPELLINGS = [("ph", "f"), ("ck", "k"), ("ee", "ea"), ("ll", "l"), ("y", "ie"), ("er", "ar"), ("s", "z"), ("o", "u")]
BATCH = 200_000

Ranks = npt.NDArray[np.intp]


class Zipf:
    """Ranks below `size`, with chances that fall as 1 / (rank + `offset`) ** `power`."""

    def __init__(self, chance: np.random.Generator, size: int, offset: float, power: float = 1) -> None:
        self.chance = chance
        self.totals = np.cumsum((np.arange(size, dtype=float) + offset) ** -power)

    def draw(self, *shape: int) -> Ranks:
        return np.asarray(np.searchsorted(self.totals, self.chance.random(shape) * self.totals[-1]))


def make_words(count: int, chance: random.Random) -> list[str]:
    """Commonest first, which tends to mean shortest first."""
    real = sorted(set(re.findall(r"^[a-z]{3,}(?= )", DICTIONARY.read_text(), re.MULTILINE)))
    real.sort(key=lambda word: len(word) + chance.gauss(0, 5))
    words = dict.fromkeys(real)
    while len(words) < count:
        words[chance.choice(real)[: chance.randint(3, 5)] + chance.choice(real)[-chance.randint(3, 5) :]] = None
    return [word.capitalize() for word in words][:count]


def as_asked(name: str, trade_word: str, chance: random.Random) -> str:
    """The name in full (40%), less a word (25%), with a word more (15%) or with a word misheard (20%)."""
    words = name.lower().split()
    draw, at = chance.random(), chance.randrange(len(words))
    if draw < 0.25 and len(words) > 1:
        words.pop()
    elif 0.25 <= draw < 0.4:
        words.append(trade_word.lower())
    elif 0.4 <= draw < 0.6:
        word = words[at]
        heard = [word.replace(old, new, 1) for old, new in RESPELLINGS if old in word]
        words[at] = chance.choice([*heard, f"{word[: len(word) // 2]} {word[len(word) // 2 :]}"])
    return " ".join(words)


def write_directory(folder: Path, count: int, queries: int = 2000) -> None:
    """Writes listings.csv, names.txt (one name a line), and queries.txt beside the names that they mean, meant.txt."""
    chance, numbers = random.Random(1), np.random.default_rng(1)
    words = make_words(TRADE_WORDS + max(CITIES, count // 9), chance)
    distinctive = Zipf(numbers, len(words) - TRADE_WORDS, 20, 1.05)
    trades = Zipf(numbers, TRADE_WORDS, 8).draw(CATEGORIES, WORDS_OF_A_TRADE)

    def make_names(size: int) -> list[tuple[str, int]]:
        categories = Zipf(numbers, CATEGORIES, 5).draw(size)
        own = (distinctive.draw(size, 3) + TRADE_WORDS).tolist()
        trade = trades[categories[:, None], Zipf(numbers, WORDS_OF_A_TRADE, 1).draw(size, 2)].tolist()
        lengths = numbers.choice([1, 2, 3], size, p=[0.42, 0.48, 0.1]).tolist()
        trade_lengths = numbers.choice([0, 1, 2], size, p=[0.15, 0.6, 0.25]).tolist()
        names = []
        for mine, ours, length, trade_length in zip(own, trade, lengths, trade_lengths, strict=True):
            name = " ".join([words[rank] for rank in dict.fromkeys(mine[:length] + ours[:trade_length])])
            draw = chance.random()
            names.append(f"The {name}" if draw < 0.03 else f"{name} {chance.choice(SUFFIXES)}" if draw < 0.2 else name)
        return list(zip(names, categories.tolist(), strict=True))

    chains = make_names(CHAINS)
    asked = set(chance.sample(range(count), queries))
    pairs = []
    with (folder / "listings.csv").open("w") as table, (folder / "names.txt").open("w") as plain:
        table.write("id,name,category,city\n")
        for start in range(0, count, BATCH):
            size = min(BATCH, count - start)
            batch = make_names(size)
            for at, chain in zip(range(0, size, 12), Zipf(numbers, CHAINS, 10).draw(size).tolist(), strict=False):
                batch[at] = chains[chain]
            cities = Zipf(numbers, CITIES, 10).draw(size).tolist()
            for row, ((name, category), city) in enumerate(zip(batch, cities, strict=True), start):
                table.write(f"{row + 1},{name},trade {category},{words[city]}\n")
                if row in asked:
                    pairs.append((as_asked(name, words[chance.choice(trades[category].tolist())], chance), name))
            plain.write("".join([f"{name}\n" for name, _ in batch]))
    chance.shuffle(pairs)
    (folder / "meant.txt").write_text("".join(f"{name}\n" for _, name in pairs))
    (folder / "queries.txt").write_text("".join(f"{query}\n" for query, _ in pairs))

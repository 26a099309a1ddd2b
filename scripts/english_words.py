#!/usr/bin/python3
"""Prints the English words that are known to be no number, from Debian's scowl and python3-icu.

scripts/english_words.py /usr/share/dict/scowl > core/tap/data/english_words.inc
"""

import re
import sys
import textwrap
from pathlib import Path

import icu

# SCOWL numbers its lists from the commonest words to the rarest. Names of places and people begin later.
LARGEST_SIZES = {"words": 40, "upper": 50}


def english_words(folder: Path) -> set[str]:
    words = set()
    for path in folder.iterdir():
        dialect, kind, size = re.split(r"[-.]", path.name.replace("-names", ""))[:3]
        if dialect in ("english", "american", "british") and int(size) <= LARGEST_SIZES.get(kind, 0):
            words |= set(path.read_text().lower().split())
    return {word for word in words if re.fullmatch("[a-z]{3,14}", word)}


def number_words() -> set[str]:
    """The numbers below 100 in every language that CLDR can spell, such as the Danish "fire"."""
    words = set()
    for code in icu.Locale.getAvailableLocales():
        if "_" in code:
            continue
        speller = icu.RuleBasedNumberFormat(icu.URBNFRuleSetTag.SPELLOUT, icu.Locale(code))
        for position in range(speller.getNumberOfRuleSetNames()):
            speller.setDefaultRuleSet(speller.getRuleSetName(position))
            spelled = {speller.format(number).lower() for number in range(100)}
            words |= spelled
            if code == "en":
                words |= {re.sub("y$", "ie", word) + ending for word in spelled for ending in ("s", "es")}
    return words


def main() -> None:
    print("// Made by scripts/english_words.py from SCOWL. The words are under the terms in LICENSE.scowl.")
    print(
        'R"(', textwrap.fill(" ".join(sorted(english_words(Path(sys.argv[1])) - number_words())), 120), ')"', sep="\n"
    )


if __name__ == "__main__":
    main()

"""Follows a page of the manual as its reader would, and compares what it prints with what the page shows.

- The `sh` blocks run in order in one shell, with `-e` and `pipefail`. A `console` block is only shown.
- A block whose first line is a comment with a file's name, such as `# ivr.yaml`, is saved as that file.
- The first `text` block after an `sh` block, under the same heading, shows all that it prints on standard output and
  standard error. So does a `json` block that follows it directly. Other text takes a fence with no language.
- In shown output, a line of `...` stands for any number of lines, and `...` within a line for any text. Use that for
  the digits that differ between processors, as in `0.99...`. Blank lines and the width of spaces do not count.
"""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("examples/**/README.md"))]
FENCE = re.compile(r"^```(\w*)\n(.*?)^```\n", re.DOTALL | re.MULTILINE)


@dataclass
class Block:
    language: str
    text: str
    line: int
    shown: str | None = None

    @property
    def file_name(self):
        named = re.match(r"# (\S+\.(?:yaml|py))\b", self.text)
        return named and named[1]


def name_of(page):
    return str(page.relative_to(ROOT))


def blocks_of(page):
    source, blocks, end = page.read_text(), [], 0
    for fence in FENCE.finditer(source):
        (language, text), between, end = fence.groups(), source[end : fence.start()], fence.end()
        is_output = (language == "text" and "\n#" not in between) or (language == "json" and not between.strip())
        if is_output and blocks and blocks[-1].language == "sh" and blocks[-1].shown is None:
            blocks[-1].shown = text
        else:
            blocks.append(Block(language, text, source.count("\n", 0, fence.start()) + 1))
    return blocks


def needs_the_python_package(page):
    return any(block.file_name and "credence_asr" in block.text for block in blocks_of(page))


def is_shown_by(shown, printed):
    def tidy(text):
        return [" ".join(line.split()) for line in text.splitlines() if line.strip()]

    def pattern(line):
        return r"(?:.*\n)*" if line == "..." else ".*".join(map(re.escape, line.split("..."))) + "\n"

    return re.fullmatch("".join(map(pattern, tidy(shown))), "".join(line + "\n" for line in tidy(printed))) is not None


def follow(page, folder, env=None):
    """Runs the page in an empty folder, as if that were the top of the source tree."""
    for name in ("examples", "configs"):
        (folder / name).symlink_to(ROOT / name)
    blocks, script = blocks_of(page), []
    printed = {block.line: folder / f".printed-{block.line}" for block in blocks if block.language == "sh"}
    for block in blocks:
        if block.language == "sh":
            # Appended, since `fdsink` would otherwise rewind the file.
            script.append(f"{{\n{block.text}}} >> '{printed[block.line]}' 2>&1\n")
        elif block.file_name:
            script.append(f"cat > {block.file_name} <<'END OF BLOCK'\n{block.text}END OF BLOCK\n")
    shell = ["bash", "-e", "-o", "pipefail", "-c", "".join(script)]
    done = subprocess.run(shell, cwd=folder, env=env, input="", capture_output=True, text=True, timeout=600)

    outputs = {line: path.read_text() for line, path in printed.items() if path.exists()}
    last = max(outputs, default=0)
    assert done.returncode == 0, f"{page.name}:{last}: a command failed:\n{outputs.get(last, '')[-3000:]}{done.stderr}"
    for block in blocks:
        if block.shown is not None:
            # The linker warns of the sanitizer's own library.
            output = re.sub(r".*libasan\.so.*: warning: .*\n", "", outputs[block.line])
            assert is_shown_by(block.shown, output), (
                f"{page.name}:{block.line} shows\n{block.shown}but prints\n{output}"
            )

"""Prints the man page, with each command's own help filled in: man_page.py TEMPLATE CREDENCE"""

import re
import subprocess
import sys
from pathlib import Path


def says(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def roff(text: str) -> str:
    return "\\&" + " ".join(text.split()).replace("\\", "\\e").replace("-", "\\-")


def entries(help_text: str) -> list[tuple[str, str]]:
    """Each indented name with its description, which CLI11 puts on the next line if the name is long."""
    return re.findall(r"^  (\S+(?: \S+)*)\s{2,}(.+)$", help_text, flags=re.MULTILINE)


def section(program: str, command: str, summary: str) -> str:
    help_text = says(program, command, "--help")
    usage = help_text.partition("Usage: ")[2].splitlines()[0]
    lines = [f".SS {roff(usage)}", roff(summary + ".")]
    for name, description in entries(help_text):
        if "--help" not in name:
            lines += [".TP", f".B {roff(name)}", roff(description + ".")]
    return "\n".join(lines)


def main(template: str, program: str) -> None:
    program = str(Path(program).resolve())
    commands = entries(says(program, "--help").partition("Subcommands:")[2])
    page = Path(template).read_text().replace("@VERSION@", says(program, "--version").strip())
    print(page.replace("@COMMANDS@", "\n".join(section(program, *command) for command in commands)), end="")


if __name__ == "__main__":
    main(*sys.argv[1:])

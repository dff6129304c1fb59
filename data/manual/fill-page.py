# SPDX-License-Identifier: GPL-3.0-or-later

"""Prints a manual page, with its commands and options taken from the program's --help.

Usage: fill-page.py TEMPLATE PROGRAM VERSION DOCDIR
"""

import os
import re
import subprocess
import sys

COMMAND_ROW = re.compile(r"^  ([a-z][a-z-]*) ", re.MULTILINE)
OPTION_ROW = re.compile(r"^  (-(?:\w, -)?-[\w-]+)(=\S+)? +(.+)$", re.MULTILINE)
USAGE = re.compile(r"Usage:\n  (.+)\n\n(.+)")


def help_of(*command: str) -> str:
    environment = os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": ""}
    return subprocess.check_output([*command, "--help"], env=environment, encoding="utf-8")


def roff(text: str) -> str:
    return text.replace("\\", r"\e").replace("-", r"\-").replace("…", "...")


def describe_options(help_text: str) -> list[str]:
    _, own_options = help_text.split("Application Options:")
    return [
        f".TP\n\\fB{roff(name)}\\fI{roff(value)}\\fR\n\\&{roff(purpose)}."
        for name, value, purpose in OPTION_ROW.findall(own_options)
    ]


def describe_section(title: str, help_texts: list[str]) -> list[str]:
    """Lists the options that all of these commands take only once."""
    options = [describe_options(text) for text in help_texts]
    common = [option for option in options[0] if all(option in others for others in options)]
    lines = [f".SH {title}", "Each of these takes:", *common]
    for text, taken in zip(help_texts, options):
        [(usage, summary)] = USAGE.findall(text)
        lines += [f".SS {roff(usage)}", f"{roff(summary)}."]
        lines += [option for option in taken if option not in common]
    return lines


def describe_commands(program: str) -> list[str]:
    texts = [help_of(program, command) for command in COMMAND_ROW.findall(help_of(program))]
    edits = [text for text in texts if "--in-place" in text]
    others = [text for text in texts if text not in edits]
    return describe_section("COMMANDS", others) + describe_section("EDITS", edits)


def main(template: str, program: str, version: str, docdir: str) -> None:
    program = os.path.abspath(program)
    with open(template, encoding="utf-8") as file:
        page = file.read().replace("@VERSION@", version).replace("@DOCDIR@", roff(docdir))
    page = re.sub("@COMMANDS@", lambda _: "\n".join(describe_commands(program)), page)
    page = re.sub("@OPTIONS@", lambda _: "\n".join(describe_options(help_of(program))), page)
    sys.stdout.buffer.write(page.encode())


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Edits as a person makes them, for the tests of what is kept from one edit to the next."""

import re

_TYPED = [
    "\n",
    "# note\n",
    " ",
    "{",
    "}",
    '"',
    "/*",
    "*/",
    "<<EOT\n",
    "EOT\n",
    "a = 1\n",
    "locals {}",
    "locals {}\n",
    "é",
]
_VALUES = ["null", "[]", "true", "false", "0", "2", '""', '"x"', "[][0]", "var.none"]


def edited(rng, text):
    lines = text.splitlines(keepends=True) or [""]
    at = rng.randrange(len(lines))
    match rng.randrange(7):
        case 0:
            del lines[at]
        case 1:
            lines.insert(at, rng.choice(["\n", "# a note\n"]))
        case 2:
            column = rng.choice([0, len(lines[at].rstrip()), rng.randint(0, len(lines[at]))])
            lines[at] = lines[at][:column] + rng.choice(_TYPED) + lines[at][column:]
        case 3:
            # The length stays, so no range moves, yet every later line does.
            lines[at] = lines[at].replace("  ", "\n ", 1)
        case 4:
            blocks = re.split(r"(?m)(?<=^}\n)", text)
            moved = blocks.pop(rng.randrange(len(blocks)))
            for _ in range(rng.randrange(3)):
                blocks.insert(rng.randint(0, len(blocks)), moved)
            return "".join(blocks)
        case _:
            values = list(re.finditer(r"(?m)(?<== )[^\n]*[^\n{\[(]$", text))
            if values:
                value = rng.choice(values)
                return text[: value.start()] + rng.choice([*_VALUES, rng.choice(values)[0]]) + text[value.end() :]
    return "".join(lines)

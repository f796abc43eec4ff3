"""Fuzzes the step parser: `python -m tests.fuzz_steps -max_total_time=60`, after `pip install atheris`."""

import sys

import atheris

with atheris.instrument_imports(include=["raise_agent.steps", "raise_agent.wire", "raise_agent.text", "json"]):
    from tests.support.step_laws import check

PIECES = [
    *(
        "Thought: ",
        "\nAction: ",
        "\nObservation:",
        "Finish ",
        "Decline ",
        "find ",
        "[",
        "]",
        "{",
        "}",
        '{"a":',
        '"',
        ",",
    ),
    *("\\u0000", "\\ud800", "\ud800", "1e308", "9" * 400, "NaN", "\r", "\u2028", "中", "[" * 10, "]" * 10),
]


def fuzz(data):
    """Bytes above ASCII stand for whole pieces: coverage cannot see into a regular expression to find them."""
    check("".join(chr(byte) if byte < 128 else PIECES[byte % len(PIECES)] for byte in data))


if __name__ == "__main__":
    atheris.Setup(sys.argv, fuzz)
    atheris.Fuzz()

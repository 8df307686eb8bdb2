"""The table for a crowd: sampling, blending, and the size of compressed clips."""

from functools import partial
from pathlib import Path

from contestants import program, race, survey
from tables import REPEAT_SECONDS, Row, Table, figure, required

# The modes of programs/crowd_marrow.c, with their columns.
MODES = {
    "sample": "sample",
    "compressed-sample": "compressed",
    "compressed-seek": "seeking",
    "blend": "blend",
    "additive": "additive",
    "frame": "frame",
    "compressed-frame": "compressed frame",
}
KB = 1e3


def crowd_row(path: Path, rounds: int) -> Row:
    if not survey(path).clips:
        return []
    contestants = {mode: program("crowd_marrow", REPEAT_SECONDS, path, mode) for mode in MODES}
    outcomes = race(rounds, **contestants)
    results = [required(outcomes, mode) for mode in MODES]
    sizes = required(outcomes, "compressed-sample")
    return [
        str(int(sizes["nodes"])),
        *(figure(1e6 * result["seconds"] / result["characters"]) for result in results),
        figure(sizes["plain"] / KB),
        figure(sizes["stored"] / KB),
        figure(sizes["plain"] / sizes["stored"]),
    ]


def crowd_table(characters: list[Path], rounds: int) -> Table:
    return Table(
        "crowd",
        "Microseconds for each of 500 characters with one skin. A frame samples two clips, blends "
        "them and computes world matrices; the columns for sampling are for both clips. The sizes "
        "are of all the clips, as channels and as saved compressed clips.",
        f"nodes | {' | '.join(MODES.values())} | plain, KB | compressed, KB | smaller",
        {
            f"{path.parent.name}/{path.name}": partial(crowd_row, path, rounds)
            for path in characters
        },
    )

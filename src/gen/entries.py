"""Numbers every item of the grammar. Each of the library's tables is indexed by these entries."""

from dataclasses import dataclass

from model import Grammar, Item, Space

# A run costs eight bytes and an absent entry one, so shorter gaps are filled.
LONGEST_FILLED_GAP = 8
# Values below this share a space's first run, which a look-up tries before it searches.
DIRECT_VALUES = 512
LONGEST_DIRECT_GAP = 40


@dataclass
class Run:
    first_key: int
    first_entry: int
    count: int


@dataclass
class Entries:
    items: list[Item | None]  # by entry; entry 0 and the filled gaps are None
    spaces: list[int]  # by entry: the index of its space
    runs: list[list[Run]]  # by space


def keyed_items(space: Space) -> dict[int, Item]:
    """A mask's key is the bit's position, so zero and values of several bits get no entry."""
    if space.category == "BitEnum":
        return {i.value.bit_length() - 1: i for i in space.items if i.value.bit_count() == 1}
    return {item.value: item for item in space.items}


def number(grammar: Grammar) -> Entries:
    """The core's spaces come first, then each extended set's, so that a set can be left out."""
    spaces = grammar.spaces()
    owners = ["", *(space.owner for space in grammar.sets)]
    entries = Entries([None], [0], [[] for _ in spaces])
    for index in sorted(range(len(spaces)), key=lambda i: owners.index(spaces[i].owner)):
        runs = entries.runs[index]
        for key, item in keyed_items(spaces[index]).items():
            longest = LONGEST_DIRECT_GAP if key < DIRECT_VALUES else LONGEST_FILLED_GAP
            if not runs or key - runs[-1].first_key - runs[-1].count > longest:
                runs.append(Run(key, len(entries.items), 0))
            added = key + 1 - runs[-1].first_key - runs[-1].count
            runs[-1].count += added
            entries.items += [*[None] * (added - 1), item]
            entries.spaces += [index] * added
    return entries

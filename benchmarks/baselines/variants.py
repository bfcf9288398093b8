"""Counts the unique puzzles in JSON Lines of 9x9 f-puzzles documents that have killer cages and thermometers.

It is a plain backtracking solver. A clue is the list of its possible fillings, and each guess filters those lists.
"""
import json
import sys
from itertools import combinations, permutations

DIGITS = range(1, 10)
UNITS = [[at for at in range(81) if part(at) == index] for index in range(9)
         for part in (lambda at: at // 9, lambda at: at % 9, lambda at: at // 27 * 3 + at % 9 // 3)]
PEERS = [{other for unit in UNITS if at in unit for other in unit} - {at} for at in range(81)]


def positions(names):
    return [(int(name[1]) - 1) * 9 + int(name[3]) - 1 for name in names]


def clues_of(puzzle):
    for cage in puzzle["killercage"]:
        sets = (digits for digits in combinations(DIGITS, len(cage["cells"])) if sum(digits) == int(cage["value"]))
        yield positions(cage["cells"]), [filling for digits in sets for filling in permutations(digits)]
    for thermometer in puzzle["thermometer"]:
        for line in thermometer["lines"]:
            yield positions(line), list(combinations(DIGITS, len(line)))


def settle(left, clues, changed):
    """Narrows each cell's digits and each clue's fillings until nothing changes. False at a dead end."""
    def keep(at, digits):
        if not left[at] <= digits:
            left[at] = left[at] & digits
            changed.add(at)

    while changed:
        last, changed = changed, set()
        for at in last:
            if not left[at]:
                return False
            if len(left[at]) == 1:
                others = set(DIGITS) - left[at]
                for peer in PEERS[at]:
                    keep(peer, others)
        for index, (cells, fillings) in enumerate(clues):
            for place, at in enumerate(cells):
                if at in last:
                    fillings = [filling for filling in fillings if filling[place] in left[at]]
            if not fillings:
                return False
            if not last.isdisjoint(cells):
                clues[index] = cells, fillings
                for at, digits in zip(cells, zip(*fillings)):
                    keep(at, set(digits))
        for unit in UNITS if not changed else ():
            for digit in DIGITS:
                places = [at for at in unit if digit in left[at]]
                if not places:
                    return False
                if len(places) == 1:
                    keep(places[0], {digit})
    return True


def solutions(left, clues, changed):
    """How many there are, counted up to two."""
    if not settle(left, clues, changed):
        return 0
    at = min((at for at in range(81) if len(left[at]) > 1), key=lambda at: len(left[at]), default=None)
    if at is None:
        return 1
    found = 0
    for digit in sorted(left[at]):
        if found < 2:
            found += solutions([*left[:at], {digit}, *left[at + 1:]], list(clues), {at})
    return found


def is_unique(puzzle):
    left = [{cell["value"]} if cell else set(DIGITS) for row in puzzle["grid"] for cell in row]
    return solutions(left, list(clues_of(puzzle)), set(range(81))) == 1


with open(sys.argv[1]) as file:
    print(sum(map(is_unique, map(json.loads, file))))

"""Counts the correct 9x9 replies in a file of JSON Lines. It trusts the answer tags, and names no wrong cell."""
import json
import re
import sys


def is_correct(puzzle, reply):
    digits = "".join(re.findall(r"\d", reply[reply.rfind("<answer>"):]))
    if len(digits) != 81 or "0" in digits or any(given != "." and given != digit for given, digit in zip(puzzle, digits)):
        return False
    rows = [digits[at:at + 9] for at in range(0, 81, 9)]
    columns = [digits[at::9] for at in range(9)]
    boxes = ["".join(row[left:left + 3] for row in rows[top:top + 3]) for top in (0, 3, 6) for left in (0, 3, 6)]
    return all(len(set(unit)) == 9 for unit in rows + columns + boxes)


with open(sys.argv[1]) as file:
    print(sum(is_correct(record["puzzle"], record["response"]) for record in map(json.loads, file)))

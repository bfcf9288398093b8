import json
import subprocess
import sys


class Reward:
    """Scores replies through one `sudoku grade` that keeps running. For one thread at a time."""

    def __init__(self, sudoku):
        command = [sudoku, "grade", "--output", "json", "--puzzle-field", "puzzle", "--field", "response"]
        self.grader = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")

    def __call__(self, puzzle, response):
        print(json.dumps({"puzzle": puzzle, "response": response}), file=self.grader.stdin, flush=True)
        report = json.loads(self.grader.stdout.readline())
        if report["grade"] == "ungraded":
            raise ValueError(report["error"])
        return 1.0 if report["passed"] else 0.0

    def close(self):
        self.grader.communicate()


if __name__ == "__main__":
    reward = Reward(sys.argv[1])
    print(reward("12...4.2..4.4..1", "I give up."))
    print(reward("12...4.2..4.4..1", "<think>Row 1 lacks 3 and 4.</think> 1234 3412 2143 4321"))
    reward.close()

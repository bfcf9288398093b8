package sudoku.domain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Works out a {@link Marking} with as few searches as it can. One instance serves one attempt, on one thread. */
final class Marker {
    private static final Marking NO_SOLUTION = Marking.ungraded("the puzzle has no solution");

    private final Board puzzle;
    private final Search search;

    Marker(Board puzzle, Rules rules, int stepLimit) {
        this.puzzle = puzzle;
        this.search = new Search(rules, stepLimit);
    }

    Marking mark(Verdict verdict) {
        Board attempt = verdict.board();
        if (attempt.changedGivens(puzzle).isEmpty() && verdict.valid()) {
            if (verdict.status() == Status.SOLVED) {
                return marked(Grade.CORRECT, puzzle.blanks(), List.of());
            }
            if (!search.solutions(attempt, 1).isEmpty()) {
                return marked(Grade.UNFINISHED, puzzle.blanks() - attempt.blanks(), List.of());
            }
            if (search.gaveUp()) {
                return Marking.ungraded(
                        "the search reached its limit before it could tell if the board can be completed");
            }
        }
        return markWrong(attempt);
    }

    Marking markNoAnswer(String reason) {
        return search.solutions(puzzle, 1).isEmpty() && !search.gaveUp()
                ? NO_SOLUTION
                : new Marking(
                        Grade.NO_ANSWER, puzzle.blanks(), OptionalInt.of(0), Optional.empty(), Optional.of(reason));
    }

    /** An entry is right if a known solution has it. On an ambiguous puzzle, any other entry gets its own search. */
    private Marking markWrong(Board attempt) {
        List<Board> known = new ArrayList<>(search.solutions(puzzle, 2));
        if (known.isEmpty() && !search.gaveUp()) {
            return NO_SOLUTION;
        }
        boolean ambiguous = known.size() > 1;
        int entries = 0;
        List<Cell> wrong = new ArrayList<>();
        for (int position = 0; position < puzzle.size() * puzzle.size() && !search.gaveUp(); position++) {
            int value = attempt.valueAt(position);
            if (puzzle.valueAt(position) == Board.BLANK && value != Board.BLANK) {
                entries++;
                if (ambiguous && !anyHas(known, position, value)) {
                    known.addAll(search.solutions(puzzle.with(position, value), 1));
                }
                if (!anyHas(known, position, value)) {
                    wrong.add(Cell.at(position, puzzle.size()));
                }
            }
        }
        return search.gaveUp()
                ? new Marking(Grade.WRONG, puzzle.blanks(), OptionalInt.empty(), Optional.empty(), Optional.empty())
                : marked(Grade.WRONG, entries - wrong.size(), wrong);
    }

    private static boolean anyHas(List<Board> solutions, int position, int value) {
        for (Board solution : solutions) {
            if (solution.valueAt(position) == value) {
                return true;
            }
        }
        return false;
    }

    private Marking marked(Grade grade, int right, List<Cell> wrong) {
        return new Marking(grade, puzzle.blanks(), OptionalInt.of(right), Optional.of(wrong), Optional.empty());
    }
}

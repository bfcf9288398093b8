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
                return marked(Grade.UNFINISHED, attempt.filled() - puzzle.filled(), List.of());
            }
            if (search.gaveUp) {
                return Marking.ungraded("the search reached its limit before it could complete the board");
            }
        }
        return markWrong(attempt);
    }

    Marking markNoAnswer(String reason) {
        if (search.solutions(puzzle, 1).isEmpty() && !search.gaveUp) {
            return NO_SOLUTION;
        }
        return new Marking(Grade.NO_ANSWER, puzzle.blanks(), OptionalInt.of(0), Optional.empty(), Optional.of(reason));
    }

    private Marking markWrong(Board attempt) {
        List<Board> known = search.solutions(puzzle, 2);
        if (known.isEmpty() && !search.gaveUp) {
            return NO_SOLUTION;
        }
        int entries = 0;
        List<Cell> wrong = new ArrayList<>();
        for (int position = 0; position < puzzle.size() * puzzle.size() && !search.gaveUp; position++) {
            int value = attempt.valueAt(position);
            if (puzzle.valueAt(position) == Board.BLANK && value != Board.BLANK) {
                entries++;
                if (!someSolutionHas(position, value, known)) {
                    wrong.add(Cell.at(position, puzzle.size()));
                }
            }
        }
        return search.gaveUp
                ? new Marking(Grade.WRONG, puzzle.blanks(), OptionalInt.empty(), Optional.empty(), Optional.empty())
                : marked(Grade.WRONG, entries - wrong.size(), wrong);
    }

    /** If no known solution has the entry and there may be others, it searches for one, and adds it to the known. */
    private boolean someSolutionHas(int position, int value, List<Board> known) {
        for (Board solution : known) {
            if (solution.valueAt(position) == value) {
                return true;
            }
        }
        boolean allAreKnown = known.size() < 2; // the first search asked for two
        if (allAreKnown) {
            return false;
        }
        List<Board> another = search.solutions(puzzle.with(position, value), 1);
        known.addAll(another);
        return !another.isEmpty();
    }

    private Marking marked(Grade grade, int right, List<Cell> wrong) {
        return new Marking(grade, puzzle.blanks(), OptionalInt.of(right), Optional.of(wrong), Optional.empty());
    }
}

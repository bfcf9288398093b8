package sudoku.domain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import sudoku.domain.search.Search;

/** Works out a {@link Marking} with as few searches as it can. One instance serves one attempt, on one thread. */
final class Marker {
    private final Board puzzle;
    private final Search search;

    Marker(Board puzzle, Rules rules, SearchLimit limit) {
        this.puzzle = puzzle;
        this.search = rules.search(limit.newBudget());
    }

    /** Marks an attempt that is not correct. */
    Marking mark(Verdict verdict) {
        Board attempt = verdict.board();
        if (attempt.changedGivens(puzzle).isEmpty() && verdict.valid()) {
            if (!search.solutions(attempt.values, 1).isEmpty()) {
                return Marking.counted(Grade.UNFINISHED, puzzle, attempt.filled() - puzzle.filled(), List.of());
            }
            if (search.gaveUp()) {
                return Marking.UNDECIDED;
            }
        }
        return markWrong(verdict);
    }

    Marking markNoAnswer(String reason) {
        if (search.solutions(puzzle.values, 1).isEmpty() && !search.gaveUp()) {
            return Marking.NO_SOLUTION;
        }
        return Marking.noAnswerToSolvable(puzzle, reason);
    }

    private Marking markWrong(Verdict verdict) {
        Board attempt = verdict.board();
        List<byte[]> known = search.solutions(puzzle.values, 2);
        if (known.isEmpty() && !search.gaveUp()) {
            return Marking.NO_SOLUTION;
        }
        int entries = 0;
        List<Cell> wrong = new ArrayList<>();
        for (int position = 0; position < puzzle.size() * puzzle.size() && !search.gaveUp(); position++) {
            int value = attempt.valueAt(position);
            if (puzzle.valueAt(position) == Board.BLANK && value != Board.BLANK) {
                entries++;
                if (!someSolutionHas(position, value, known)) {
                    wrong.add(Cell.at(position, puzzle.size()));
                }
            }
        }
        if (search.gaveUp()) {
            return new Marking(Grade.WRONG, puzzle.blanks(), OptionalInt.empty(), Optional.empty(), Optional.empty());
        }
        int right = entries - wrong.size();
        return Marking.counted(Grade.WRONG, puzzle, right < puzzle.blanks() ? right : right - penalty(verdict), wrong);
    }

    /** What comes off the full marks of a wrong board. */
    private int penalty(Verdict verdict) {
        int changedGivens = verdict.board().changedGivens(puzzle).size();
        if (changedGivens > 0) {
            return changedGivens;
        }
        Set<Cell> atFault = new HashSet<>();
        verdict.conflicts().forEach(conflict -> atFault.addAll(conflict.cells()));
        verdict.violations().forEach(violation -> atFault.addAll(violation.cells()));
        atFault.removeIf(cell -> puzzle.value(cell) != Board.BLANK);
        return Math.max(1, atFault.size()); // a clue need not name every cell that it reads
    }

    /** If no known solution has the entry and there may be others, it searches for one, and adds it to the known. */
    private boolean someSolutionHas(int position, int value, List<byte[]> known) {
        for (byte[] solution : known) {
            if (solution[position] == value) {
                return true;
            }
        }
        boolean allAreKnown = known.size() < 2; // the first search asked for two
        if (allAreKnown) {
            return false;
        }
        List<byte[]> another = search.solutions(puzzle.with(position, value).values, 1);
        known.addAll(another);
        return !another.isEmpty();
    }
}

package sudoku.domain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Method} found when it held a board to rules. Immutable.
 *
 * <p>Only the status is known at once. Which units and clues are broken, and where, is worked out when someone asks, so
 * a caller that only counts pays for none of it. Changing a list that it returns never changes the verdict.
 */
public final class Verdict {
    private final Board board;
    private final Rules rules;
    private final DuplicateFinder finder;
    private final Status status;
    private volatile @Nullable List<Unit> brokenUnits;

    Verdict(Board board, Rules rules, DuplicateFinder finder) {
        this.board = board;
        this.rules = rules;
        this.finder = finder;
        if (finder.hasDuplicate(board, rules) || (rules.prepared != null && !rules.prepared.allow(board))) {
            this.status = Status.INVALID;
        } else {
            this.status = board.blanks() == 0 ? Status.SOLVED : Status.INCOMPLETE;
        }
    }

    /** The board that was judged. */
    public Board board() {
        return board;
    }

    /** The rules that it was held to. */
    public Rules rules() {
        return rules;
    }

    /** Whether there is no conflict and no violation. Valid does not mean solvable. */
    public boolean valid() {
        return status != Status.INVALID;
    }

    /** Solved, incomplete or invalid. */
    public Status status() {
        return status;
    }

    /** For each unit of a kind, such as {@link Unit#ROW}, whether it has no conflict. Empty for an unknown kind. */
    public List<Boolean> unitsValid(String kind) {
        Boolean[] valid = new Boolean[rules.count(kind)];
        Arrays.fill(valid, true);
        for (Unit unit : brokenUnits()) {
            if (unit.kind().equals(kind)) {
                valid[unit.index() - 1] = false;
            }
        }
        return Arrays.asList(valid);
    }

    /** The units of all kinds that have a conflict, in the order of the rules. */
    public List<Unit> brokenUnits() {
        if (brokenUnits == null) {
            brokenUnits = valid() ? List.of() : List.copyOf(finder.brokenUnits(board, rules));
        }
        return brokenUnits;
    }

    /** Every conflict, in the order of the units and then by value. */
    public List<Conflict> conflicts() {
        List<Conflict> conflicts = new ArrayList<>();
        for (Unit unit : brokenUnits()) {
            int[] times = new int[board.size() + 1];
            unit.cells().forEach(cell -> times[board.value(cell)]++);
            for (int value = 1; value < times.length; value++) {
                if (times[value] > 1) {
                    int repeated = value;
                    List<Cell> cells = new ArrayList<>(unit.cells());
                    cells.removeIf(cell -> board.value(cell) != repeated);
                    conflicts.add(new Conflict(unit, repeated, cells));
                }
            }
        }
        return conflicts;
    }

    /** A violation for each broken clue, in the order of the clues. */
    public List<Violation> violations() {
        return valid() || rules.prepared == null ? List.of() : rules.prepared.violations(board);
    }

    /** Verdicts are equal if their boards and rules are, whichever method gave them. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Verdict verdict && board.equals(verdict.board) && rules.equals(verdict.rules);
    }

    @Override
    public int hashCode() {
        return 31 * board.hashCode() + rules.hashCode();
    }

    @Override
    public String toString() {
        return board + " is " + status + " under " + rules;
    }
}

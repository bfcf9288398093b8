package sudoku.domain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Method} found when it held a board to rules. Immutable.
 *
 * <p>Only the status is known at once. Which units are broken, and where, is worked out when someone asks, so a
 * caller that only counts pays for none of it. No list that it returns can change it.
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
        Status ifValid = board.isFull() ? Status.SOLVED : Status.INCOMPLETE;
        this.status = finder.hasDuplicate(board, rules) ? Status.INVALID : ifValid;
    }

    /** The board that was judged. */
    public Board board() {
        return board;
    }

    /** The rules that it was held to. */
    public Rules rules() {
        return rules;
    }

    /** Whether there is no conflict. Valid does not mean solvable. */
    public boolean valid() {
        return status != Status.INVALID;
    }

    /** Solved, incomplete or invalid. */
    public Status status() {
        return status;
    }

    /** For each unit of a kind, such as {@link Unit#ROW}, whether it has no conflict. Empty if there is none such. */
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
        List<Unit> broken = valid() ? List.of() : brokenUnits;
        if (broken == null) {
            broken = Collections.unmodifiableList(finder.brokenUnits(board, rules));
            brokenUnits = broken;
        }
        return broken;
    }

    /** Every conflict, in the order of the units and then by value. */
    public List<Conflict> conflicts() {
        List<Conflict> conflicts = new ArrayList<>();
        for (Unit unit : brokenUnits()) {
            int seen = 0;
            int repeated = 0;
            for (Cell cell : unit.cells()) {
                int bit = 1 << board.value(cell);
                repeated |= seen & bit;
                seen |= bit;
            }
            for (repeated &= ~(1 << Board.BLANK); repeated != 0; repeated &= repeated - 1) {
                int value = Integer.numberOfTrailingZeros(repeated);
                List<Cell> cells = new ArrayList<>(unit.cells());
                cells.removeIf(cell -> board.value(cell) != value);
                conflicts.add(new Conflict(unit, value, cells));
            }
        }
        return conflicts;
    }
}

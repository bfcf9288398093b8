package sudoku.domain;

import java.util.ArrayList;
import java.util.List;

/**
 * What a {@link Method} found when it held a board to rules. Immutable.
 *
 * <p>A verdict stores one bit for each unit. The details are worked out on each call, so a caller that only counts
 * pays for none of them.
 */
public final class Verdict {
    private final Board board;
    private final Rules rules;
    private final long[] brokenUnits;

    Verdict(Board board, Rules rules, long[] brokenUnits) {
        this.board = board;
        this.rules = rules;
        this.brokenUnits = brokenUnits;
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
        for (long word : brokenUnits) {
            if (word != 0) {
                return false;
            }
        }
        return true;
    }

    /** Solved, incomplete or invalid. */
    public Status status() {
        if (!valid()) {
            return Status.INVALID;
        }
        return board.isFull() ? Status.SOLVED : Status.INCOMPLETE;
    }

    /** For each unit of a kind, such as {@link Unit#ROW}, whether it has no conflict. Empty if there is none such. */
    public List<Boolean> unitsValid(String kind) {
        List<Boolean> valid = new ArrayList<>();
        for (int unit = 0; unit < rules.units().size(); unit++) {
            if (rules.units().get(unit).kind().equals(kind)) {
                valid.add(!isBroken(unit));
            }
        }
        return valid;
    }

    /** Every conflict, in the order of the units and then by value. */
    public List<Conflict> conflicts() {
        List<Conflict> conflicts = new ArrayList<>();
        for (int unit = 0; unit < rules.units().size(); unit++) {
            if (isBroken(unit)) {
                addConflicts(rules.units().get(unit), conflicts);
            }
        }
        return conflicts;
    }

    private void addConflicts(Unit unit, List<Conflict> conflicts) {
        int[] counts = new int[board.size() + 1];
        for (Cell cell : unit.cells()) {
            counts[board.value(cell)]++;
        }
        for (int value = 1; value < counts.length; value++) {
            if (counts[value] > 1) {
                conflicts.add(new Conflict(unit, value, cellsWith(value, unit)));
            }
        }
    }

    private List<Cell> cellsWith(int value, Unit unit) {
        return unit.cells().stream().filter(cell -> board.value(cell) == value).toList();
    }

    private boolean isBroken(int unit) {
        return (brokenUnits[unit / Long.SIZE] & (1L << unit)) != 0;
    }
}

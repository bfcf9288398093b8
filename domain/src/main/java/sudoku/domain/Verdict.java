package sudoku.domain;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Method} found when it held a board to rules. Immutable.
 *
 * <p>Only the status is known at once. Which units are broken, and where, is worked out when someone asks, so a
 * caller that only counts pays for none of it.
 */
public final class Verdict {
    private static final int[] NO_UNITS = {};

    private final Board board;
    private final Rules rules;
    private final DuplicateFinder finder;
    private final Status status;
    private volatile long @Nullable [] brokenBits;

    Verdict(Board board, Rules rules, DuplicateFinder finder) {
        this.board = board;
        this.rules = rules;
        this.finder = finder;
        Status ifValid = board.isFull() ? Status.SOLVED : Status.INCOMPLETE;
        this.status = finder.hasDuplicate(board, rules.table()) ? Status.INVALID : ifValid;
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
        int[] units = rules.table().byKind.getOrDefault(kind, NO_UNITS);
        long[] broken = valid() ? rules.table().noUnits : brokenBits();
        return new AbstractList<>() {
            @Override
            public Boolean get(int index) {
                return !isSet(broken, units[index]);
            }

            @Override
            public int size() {
                return units.length;
            }
        };
    }

    /** The units of all kinds that have a conflict, in the order of the rules. */
    public List<Unit> brokenUnits() {
        if (valid()) {
            return List.of();
        }
        List<Unit> units = new ArrayList<>();
        long[] broken = brokenBits();
        for (int word = 0; word < broken.length; word++) {
            for (long bits = broken[word]; bits != 0; bits &= bits - 1) {
                units.add(rules.units().get(word * Long.SIZE + Long.numberOfTrailingZeros(bits)));
            }
        }
        return units;
    }

    /** Every conflict, in the order of the units and then by value. */
    public List<Conflict> conflicts() {
        List<Conflict> conflicts = new ArrayList<>();
        for (Unit unit : brokenUnits()) {
            int number = rules.table().byKind.getOrDefault(unit.kind(), NO_UNITS)[unit.index() - 1];
            addConflicts(unit, rules.table().positions[number], conflicts);
        }
        return conflicts;
    }

    private void addConflicts(Unit unit, int[] positions, List<Conflict> conflicts) {
        int seen = 0;
        int repeated = 0;
        for (int position : positions) {
            int bit = 1 << board.valueAt(position);
            repeated |= seen & bit;
            seen |= bit;
        }
        for (int value = 1; value <= board.size(); value++) {
            if ((repeated & (1 << value)) != 0) {
                List<Cell> cells = new ArrayList<>();
                for (int i = 0; i < positions.length; i++) {
                    if (board.valueAt(positions[i]) == value) {
                        cells.add(unit.cells().get(i));
                    }
                }
                conflicts.add(new Conflict(unit, value, cells));
            }
        }
    }

    private long[] brokenBits() {
        long[] broken = brokenBits;
        if (broken == null) {
            broken = finder.brokenUnits(board, rules.table());
            brokenBits = broken;
        }
        return broken;
    }

    private static boolean isSet(long[] bits, int unit) {
        return (bits[unit / Long.SIZE] & (1L << unit)) != 0;
    }
}

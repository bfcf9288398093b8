package sudoku.domain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.domain.Clue.Demand;

/** The clues of some rules, with their machines unrolled, ready to judge boards of one size. Immutable. */
final class PreparedClues {
    static final int STATE_LIMIT = 100_000;
    static final int TRY_LIMIT = 2_000_000;

    /** One condition of a clue, at its positions on the board. Cells that only have to differ have no graph. */
    static final class Check {
        final Demand demand;
        final Condition condition;
        final int[] positions;
        final @Nullable Graph graph;

        Check(Demand demand, Condition condition, int[] positions, @Nullable Graph graph) {
            this.demand = demand;
            this.condition = condition;
            this.positions = positions;
            this.graph = graph;
        }

        boolean allows(Board board) {
            if (graph != null) {
                return graph.allows(board, positions);
            }
            int seen = 0;
            for (int position : positions) {
                int value = board.valueAt(position);
                if (value != Board.BLANK && (seen & (1 << value)) != 0) {
                    return false;
                }
                seen |= 1 << value;
            }
            return true;
        }
    }

    private record Entry(Clue clue, int index, List<Check> checks) {}

    private final int size;
    private final List<Entry> entries = new ArrayList<>();
    private final long triesLeft;

    /** Takes over what was prepared earlier, with what is left of its budget, and prepares more. */
    PreparedClues(int size, @Nullable PreparedClues earlier, List<Clue> more, Runnable beforeLongWork) {
        this.size = size;
        if (earlier != null) {
            entries.addAll(earlier.entries);
        }
        Map<String, Integer> counts = new HashMap<>();
        entries.forEach(entry -> counts.merge(entry.clue().rule(), 1, Integer::sum));
        Unroller unroller =
                new Unroller(size, STATE_LIMIT, earlier == null ? TRY_LIMIT : earlier.triesLeft, beforeLongWork);
        for (Clue clue : more) {
            int place = counts.merge(clue.rule(), 1, Integer::sum);
            entries.add(new Entry(clue, clue.index() > 0 ? clue.index() : place, prepare(clue, unroller)));
        }
        this.triesLeft = unroller.triesLeft();
    }

    private List<Check> prepare(Clue clue, Unroller unroller) {
        positions(clue, clue.cells()); // a report names these, so they too must be on the grid
        List<Check> checks = new ArrayList<>();
        for (Demand demand : clue.demands) {
            for (Condition condition : demand.conditions()) {
                int[] positions = positions(clue, condition.cells);
                if (condition.isDistinct() && positions.length > size) {
                    throw new IllegalArgumentException("%s has %s cells that must differ, but there are %s digits"
                            .formatted(clue.name(), positions.length, size));
                }
                Graph graph = condition.machine == null
                        ? null
                        : unroller.unroll(condition.machine).orElseThrow(() -> tooCostly(clue, unroller));
                checks.add(new Check(demand, condition, positions, graph));
            }
        }
        return checks;
    }

    private int[] positions(Clue clue, List<Cell> cells) {
        try {
            return cells.stream().mapToInt(cell -> cell.position(size)).toArray();
        } catch (IllegalArgumentException offGrid) {
            throw new IllegalArgumentException(clue.name() + " is off the grid: " + offGrid.getMessage(), offGrid);
        }
    }

    private static IllegalArgumentException tooCostly(Clue clue, Unroller unroller) {
        String which = clue.name() + " that starts at " + clue.cells().get(0);
        return new IllegalArgumentException("the clues are too costly to prepare: "
                + (unroller.triesLeft() < 0
                        ? "their budget of " + TRY_LIMIT + " tries runs out at the " + which
                        : "the " + which + " has more than " + STATE_LIMIT + " states"));
    }

    List<Clue> clues() {
        return entries.stream().map(Entry::clue).toList();
    }

    List<Clue> numberedClues() {
        return entries.stream()
                .map(entry -> entry.clue().numbered(entry.index()))
                .toList();
    }

    List<Check> checks() {
        return entries.stream().flatMap(entry -> entry.checks().stream()).toList();
    }

    boolean allow(Board board) {
        for (Entry entry : entries) {
            for (Check check : entry.checks()) {
                if (!check.allows(board)) {
                    return false;
                }
            }
        }
        return true;
    }

    List<Violation> violations(Board board) {
        List<Violation> violations = new ArrayList<>();
        for (Entry entry : entries) {
            Clue clue = entry.clue();
            for (Check check : entry.checks()) {
                if (!check.allows(board)) {
                    List<Cell> cells = clue.cells().stream().distinct().toList();
                    String sentence = clue + " " + clue.fault(board, check.demand, check.condition);
                    violations.add(new Violation(clue.rule(), entry.index(), cells, sentence));
                    break;
                }
            }
        }
        return violations;
    }

    /** What the clues are called and what they allow. Functions cannot be compared, but their graphs can. */
    private List<?> meaning() {
        List<Object> meaning = new ArrayList<>();
        for (Entry entry : entries) {
            meaning.add(List.of(entry.clue().rule(), entry.index(), entry.clue().cells()));
            entry.checks().forEach(check -> meaning.add(Arrays.asList(check.condition.cells, check.graph)));
        }
        return meaning;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof PreparedClues clues && meaning().equals(clues.meaning()));
    }

    @Override
    public int hashCode() {
        return meaning().hashCode();
    }

    @Override
    public String toString() {
        Map<String, Integer> counts = new LinkedHashMap<>();
        entries.forEach(entry -> counts.merge(entry.clue().rule(), 1, Integer::sum));
        return counts.toString();
    }
}

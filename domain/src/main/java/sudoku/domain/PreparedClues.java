package sudoku.domain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.domain.Clue.Demand;
import sudoku.domain.search.Budget;
import sudoku.domain.search.Constraint;
import sudoku.domain.search.Graph;
import sudoku.domain.search.Machine;
import sudoku.domain.search.Unroller;

/** The clues of some rules, with their machines unrolled, ready to judge boards of one size. Immutable. */
final class PreparedClues {
    static final int STATE_LIMIT = 100_000;
    static final int TRY_LIMIT = 2_000_000;

    /** One condition of a clue, at its positions on the board. */
    record Check(Demand demand, Condition condition, Constraint constraint) {}

    /** A clue, its number among those of its kind, and its conditions. */
    record Entry(Clue clue, int index, List<Check> checks) {}

    private final int size;
    private final long triesLeft;

    /** In the order in which the clues were added. Nothing may change them. */
    final List<Entry> entries = new ArrayList<>();

    /** Takes over what was prepared earlier, with what is left of its budget, and prepares more. */
    PreparedClues(int size, @Nullable PreparedClues earlier, List<Clue> more, Runnable beforeLongWork) {
        this.size = size;
        if (earlier != null) {
            entries.addAll(earlier.entries);
        }
        Map<String, Integer> counts = countsByRule();
        Budget tries = Budget.ofTries(earlier == null ? TRY_LIMIT : earlier.triesLeft, beforeLongWork);
        Unroller unroller = new Unroller(size, STATE_LIMIT, tries);
        for (Clue clue : more) {
            int place = counts.merge(clue.rule(), 1, Integer::sum);
            entries.add(new Entry(clue, clue.index() > 0 ? clue.index() : place, prepare(clue, unroller, tries)));
        }
        this.triesLeft = tries.left();
    }

    private List<Check> prepare(Clue clue, Unroller unroller, Budget tries) {
        positions(clue, clue.cells()); // a report names these, so they too must be on the grid
        List<Check> checks = new ArrayList<>();
        for (Demand demand : clue.demands) {
            for (Condition condition : demand.conditions()) {
                int[] positions = positions(clue, condition.cells);
                if (condition.isDistinct() && positions.length > size) {
                    throw new IllegalArgumentException("%s has %s cells that must differ, but there are %s digits"
                            .formatted(clue.name(), positions.length, size));
                }
                Graph graph = condition.machine == null ? null : unroll(clue, condition.machine, unroller, tries);
                checks.add(new Check(demand, condition, new Constraint(positions, graph, condition.total)));
            }
        }
        return checks;
    }

    /** A graph that is known already still costs a try for each edge, as every use of it will be walked. */
    private static Graph unroll(Clue clue, Machine<?> machine, Unroller unroller, Budget tries) {
        boolean isKnown = unroller.knows(machine);
        Graph graph = unroller.unroll(machine);
        if (graph != null && (!isKnown || tries.spend(graph.edges()))) {
            return graph;
        }
        String which = clue.name() + " that starts at " + clue.cells().get(0);
        throw new IllegalArgumentException("the clues are too costly to prepare: "
                + (tries.left() < 0
                        ? "their budget of " + TRY_LIMIT + " tries runs out at the " + which
                        : "the " + which + " has more than " + STATE_LIMIT + " states"));
    }

    private int[] positions(Clue clue, List<Cell> cells) {
        try {
            int[] positions = new int[cells.size()];
            for (int i = 0; i < positions.length; i++) {
                positions[i] = cells.get(i).position(size);
            }
            return positions;
        } catch (IllegalArgumentException offGrid) {
            throw new IllegalArgumentException(clue.name() + " is off the grid: " + offGrid.getMessage(), offGrid);
        }
    }

    List<Clue> clues() {
        return entries.stream().map(Entry::clue).toList();
    }

    static List<Constraint> constraints(List<Entry> entries) {
        List<Constraint> constraints = new ArrayList<>();
        for (Entry entry : entries) {
            for (Check check : entry.checks()) {
                constraints.add(check.constraint());
            }
        }
        return constraints;
    }

    boolean allow(Board board) {
        for (Entry entry : entries) {
            if (firstBroken(entry, board) != null) {
                return false;
            }
        }
        return true;
    }

    List<Violation> violations(Board board) {
        List<Violation> violations = new ArrayList<>();
        for (Entry entry : entries) {
            Check broken = firstBroken(entry, board);
            if (broken != null) {
                Clue clue = entry.clue();
                List<Cell> cells = clue.cells().stream().distinct().toList();
                String sentence = new BrokenClue(clue, broken, board).sentence();
                violations.add(new Violation(clue.rule(), entry.index(), cells, sentence));
            }
        }
        return violations;
    }

    private static @Nullable Check firstBroken(Entry entry, Board board) {
        for (Check check : entry.checks()) {
            if (!check.constraint().allows(board.values)) {
                return check;
            }
        }
        return null;
    }

    private Map<String, Integer> countsByRule() {
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (Entry entry : entries) {
            counts.merge(entry.clue().rule(), 1, Integer::sum);
        }
        return counts;
    }

    /** What the clues are called and what they allow. Functions cannot be compared, but their graphs can. */
    private List<?> meaning() {
        List<Object> meaning = new ArrayList<>();
        for (Entry entry : entries) {
            meaning.add(List.of(entry.clue().rule(), entry.index(), entry.clue().cells()));
            entry.checks().forEach(check -> meaning.add(check.constraint()));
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
        return countsByRule().toString();
    }
}

package sudoku.domain;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a puzzle asks beyond its units: a killer cage, a thermometer, a dot. Immutable.
 *
 * <p>A clue has a kind, some cells, and demands. A demand is said twice: in a player's words, and as {@linkplain
 * Condition conditions}.
 *
 * <pre>{@code
 * Clue.of("killercage", "killer cage", cells)
 *         .must("hold no digit twice", distinct(cells))
 *         .must("sum to 10", sum(cells, 10));
 * }</pre>
 *
 * <p>That is all that judging, the search and grading need. The package {@code sudoku.domain.variants} has the usual
 * kinds, written with these words alone.
 *
 * <p>A full clue is judged exactly. One with blanks is broken once its filled cells leave no way to meet one of its
 * conditions, so no part of a solution ever breaks a clue.
 */
public final class Clue {
    /** What a clue must do, as words that follow "must" and as conditions. */
    record Demand(String words, List<Condition> conditions) {}

    private static final int MOST_CELLS_NAMED = 9;

    private final String rule;
    private final String name;
    private final List<Cell> cells;
    final @Nullable Function<List<Integer>, String> explanation;

    private final int index;

    final boolean isOfWholeGrid;

    final List<Demand> demands;

    private Clue(
            String rule,
            String name,
            List<Cell> cells,
            int index,
            boolean isOfWholeGrid,
            List<Demand> demands,
            @Nullable Function<List<Integer>, String> explanation) {
        this.rule = Objects.requireNonNull(rule, "rule");
        this.name = Objects.requireNonNull(name, "name");
        this.cells = List.copyOf(cells);
        this.index = index;
        this.isOfWholeGrid = isOfWholeGrid;
        this.demands = List.copyOf(demands);
        this.explanation = explanation;
    }

    /**
     * A clue that demands nothing yet.
     *
     * @param rule the key by which programs know its kind, such as {@code killercage}
     * @param name what players call its kind, such as "killer cage"
     * @param cells the cells that a report names, in the order in which a player reads them
     * @throws IllegalArgumentException if there is no cell
     */
    public static Clue of(String rule, String name, List<Cell> cells) {
        if (cells.isEmpty()) {
            throw new IllegalArgumentException(name + " has no cells");
        }
        return new Clue(rule, name, cells, 0, false, List.of(), null);
    }

    /** This clue with one more demand. The words follow "must" or "cannot" in a report, as "sum to 10" does. */
    public Clue must(String words, Condition condition) {
        return must(words, List.of(condition));
    }

    /** This clue with one more demand, which is met if all of these conditions are. */
    public Clue must(String words, List<Condition> conditions) {
        List<Demand> all = new ArrayList<>(demands);
        all.add(new Demand(Objects.requireNonNull(words, "words"), List.copyOf(conditions)));
        return new Clue(rule, name, cells, index, isOfWholeGrid, all, explanation);
    }

    /**
     * This clue with its own way to say what is wrong, such as "sums to 12, not 10". It gets the digits in the clue's
     * cells, and is asked when they are all filled and break a condition other than {@link Condition#distinct}.
     * Otherwise a report shows the digits and the words of the demand. So it does for a clue of more than nine cells,
     * if a few of them are enough to break it.
     */
    public Clue explainedBy(Function<List<Integer>, String> fault) {
        return new Clue(rule, name, cells, index, isOfWholeGrid, demands, Objects.requireNonNull(fault, "fault"));
    }

    /**
     * This clue with the {@link Violation#index} to report. Without one, the clues of a kind count from 1.
     *
     * @throws IllegalArgumentException if the index is below 1
     */
    public Clue numbered(int index) {
        if (index < 1) {
            throw new IllegalArgumentException("clues count from 1, not from " + index);
        }
        return new Clue(rule, name, cells, index, isOfWholeGrid, demands, explanation);
    }

    /**
     * This clue as a piece of a rule of the whole grid, such as one pair of cells under the anti-knight rule. A {@link
     * Contradiction} or a {@link Redundancy} takes it to hold, and never lists it.
     */
    public Clue ofWholeGrid() {
        return new Clue(rule, name, cells, index, true, demands, explanation);
    }

    /** One clue that has the cells and the demands of several, and goes by the name of the first. */
    static Clue joined(List<Clue> pieces) {
        Clue first = pieces.get(0);
        if (pieces.size() == 1) {
            return first;
        }
        List<Cell> cells = pieces.stream()
                .flatMap(piece -> piece.cells.stream())
                .distinct()
                .toList();
        List<Demand> demands =
                pieces.stream().flatMap(piece -> piece.demands.stream()).toList();
        return new Clue(first.rule, first.name, cells, first.index, first.isOfWholeGrid, demands, null);
    }

    /** Its number among the clues of its kind, from 1; or 0 if it has not been {@link #numbered}. */
    public int index() {
        return index;
    }

    /** The key by which programs know its kind, such as {@code killercage}. */
    public String rule() {
        return rule;
    }

    /** What players call its kind, such as "killer cage". */
    public String name() {
        return name;
    }

    /** Its cells, in the order in which a player reads them. */
    public List<Cell> cells() {
        return cells;
    }

    /** Whether it has too many cells to name them all in a sentence. */
    boolean isLong() {
        return cells.size() > MOST_CELLS_NAMED;
    }

    /** Its name and its cells, as in "killer cage at r1c1 r1c2"; for a long one, "arrow of 12 cells from r1c1". */
    @Override
    public String toString() {
        return isLong()
                ? name + " of " + Set.copyOf(cells).size() + " cells from "
                        + cells.get(0).shortName()
                : cells.stream().map(Cell::shortName).collect(joining(" ", name + " at ", ""));
    }
}

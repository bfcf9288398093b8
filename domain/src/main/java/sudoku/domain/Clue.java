package sudoku.domain;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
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

    private final String rule;
    private final String name;
    private final List<Cell> cells;
    private final @Nullable Function<List<Integer>, String> explanation;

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
     * Otherwise a report shows the digits and the words of the demand.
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

    /** One clue that has the cells and the demands of both. */
    Clue joinedWith(Clue other) {
        Set<Cell> allCells = new LinkedHashSet<>(cells);
        allCells.addAll(other.cells);
        List<Demand> all = new ArrayList<>(demands);
        all.addAll(other.demands);
        return new Clue(rule, name, List.copyOf(allCells), index, isOfWholeGrid, all, null);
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

    /** Says how a board fails a condition of one of the demands, in words that follow the clue's name and cells. */
    String fault(Board board, Demand demand, Condition failed) {
        if (failed.isDistinct()) {
            return "repeats " + firstRepeated(digits(board, failed.cells));
        }
        List<Integer> digits = digits(board, cells);
        int blanks = Collections.frequency(digits, Board.BLANK);
        if (blanks == digits.size()) {
            return "cannot " + demand.words();
        }
        if (blanks == 0 && explanation != null) {
            return explanation.apply(digits);
        }
        String shown = digits.stream()
                .map(digit -> digit == Board.BLANK ? "_" : digit.toString())
                .collect(joining(" "));
        return "holds " + shown + (blanks == 0 ? " but must " : " and so cannot ") + demand.words();
    }

    private static int firstRepeated(List<Integer> digits) {
        return digits.stream()
                .filter(digit -> digit != Board.BLANK && Collections.frequency(digits, digit) > 1)
                .findFirst()
                .orElseThrow();
    }

    private static List<Integer> digits(Board board, List<Cell> cells) {
        return cells.stream().map(board::value).toList();
    }

    /** Its name and its cells, as in "killer cage at r1c1 r1c2". */
    @Override
    public String toString() {
        return cells.stream()
                .map(cell -> "r" + cell.row() + "c" + cell.column())
                .collect(joining(" ", name + " at ", ""));
    }
}

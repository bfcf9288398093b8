package sudoku.domain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import sudoku.domain.search.Budget;
import sudoku.domain.search.ClueTable;
import sudoku.domain.search.Refiner;
import sudoku.domain.search.Search;

/**
 * The units that a board of one size must keep free of duplicates, and the clues that it must keep. Immutable.
 *
 * <p>Rules are data. Box shapes, diagonals and jigsaws differ in their list of units and in nothing else, so the
 * methods and the search serve them all. Sums, orders and the like are {@linkplain Clue clues}. Every method that makes
 * rules throws {@link IllegalArgumentException} for impossible units, such as one with a cell outside the board or with
 * more cells than there are values.
 */
public final class Rules {
    private static final Map<Integer, Rules> BY_BOX_SHAPE = new ConcurrentHashMap<>();

    private final int size;
    private final List<Unit> units;
    private final Map<String, Integer> counts = new LinkedHashMap<>();
    final UnitTable table;

    /** Null without clues, so that a classic board loads none of their classes. */
    final @Nullable PreparedClues prepared;

    private volatile @Nullable ClueTable clueTable;

    private Rules(int size, List<Unit> units, boolean isClassicNine) {
        this(units, new UnitTable(size, units, isClassicNine), null);
    }

    private Rules(List<Unit> units, UnitTable table, @Nullable PreparedClues prepared) {
        this.size = table.size;
        this.units = List.copyOf(units);
        this.table = table;
        this.prepared = prepared;
        for (Unit unit : units) {
            counts.put(unit.kind(), count(unit.kind()) + 1);
        }
    }

    /** Rows, columns and the {@linkplain BoxShape#USUAL usual} boxes of a size. */
    public static Rules classic(int size) {
        return boxes(BoxShape.usualFor(size)
                .orElseThrow(() -> new IllegalArgumentException(size + "x" + size + " has no usual box shape")));
    }

    /** Rows, columns and boxes of a shape. */
    public static Rules boxes(BoxShape box) {
        return BY_BOX_SHAPE.computeIfAbsent(box.rows() * Board.MAX_SIZE + box.columns(), key -> withBoxes(box));
    }

    private static Rules withBoxes(BoxShape box) {
        int size = box.size();
        IntFunction<?> boxAt = position -> {
            int band = position / size / box.rows();
            int stack = position % size / box.columns();
            return band * size + stack;
        };
        return new Rules(size, units(size, boxAt), box.rows() == 3 && box.columns() == 3);
    }

    /**
     * Rows, columns and irregular regions in place of the boxes, numbered by first appearance.
     *
     * @param labels one for each cell in reading order; n labels, each on n cells
     */
    public static Rules jigsaw(List<?> labels) {
        int size = (int) Math.sqrt(labels.size());
        if (size < 1 || size > Board.MAX_SIZE || size * size != labels.size()) {
            throw new IllegalArgumentException(
                    labels.size() + " region labels; a board needs one for each cell, such as 81 for 9x9");
        }
        return new Rules(size, units(size, labels::get), false);
    }

    /** Rows and columns, and no boxes, for a size from 1 to 25. */
    public static Rules latinSquare(int size) {
        return new Rules(size, rowsAndColumns(Board.requireSupported(size)), false);
    }

    /** No unit and no clue, for a size from 1 to 25: every board is valid. For a puzzle whose rules are not known. */
    public static Rules none(int size) {
        return new Rules(Board.requireSupported(size), List.of(), false);
    }

    private static List<Unit> units(int size, IntFunction<?> regionAt) {
        List<Unit> units = rowsAndColumns(size);
        units.addAll(partition(Unit.BOX, size, regionAt));
        return units;
    }

    private static List<Unit> rowsAndColumns(int size) {
        List<Unit> units = new ArrayList<>(partition(Unit.ROW, size, position -> position / size));
        units.addAll(partition(Unit.COLUMN, size, position -> position % size));
        return units;
    }

    private static List<Unit> partition(String kind, int size, IntFunction<?> labelAt) {
        Map<Object, List<Cell>> byLabel = new LinkedHashMap<>();
        for (int position = 0; position < size * size; position++) {
            byLabel.computeIfAbsent(labelAt.apply(position), label -> new ArrayList<>())
                    .add(Cell.at(position, size));
        }
        List<Unit> units = new ArrayList<>();
        byLabel.forEach((label, cells) -> {
            if (cells.size() != size) {
                throw new IllegalArgumentException("region '%s' has %s cells; each region of a %sx%s board has %s"
                        .formatted(label, cells.size(), size, size, size));
            }
            units.add(new Unit(kind, units.size() + 1, cells));
        });
        return units;
    }

    /** These rules and both long diagonals, which they must not have yet. */
    public Rules withDiagonals() {
        List<Cell> falling = new ArrayList<>();
        List<Cell> rising = new ArrayList<>();
        for (int row = 1; row <= size; row++) {
            falling.add(new Cell(row, row));
            rising.add(new Cell(row, size + 1 - row));
        }
        return with(Unit.DIAGONAL, List.of(falling, rising));
    }

    /** These rules and the units of a new kind: one for each list of at most n cells, numbered from 1. */
    public Rules with(String kind, List<List<Cell>> more) {
        if (count(kind) > 0) {
            throw new IllegalArgumentException("the rules have units of the kind '" + kind + "' already");
        }
        List<Unit> all = new ArrayList<>(units);
        int index = 1;
        for (List<Cell> cells : more) {
            all.add(new Unit(kind, index++, cells));
        }
        return new Rules(all, new UnitTable(size, all, false), prepared);
    }

    /**
     * These rules and more clues, which are prepared here, once for all boards.
     *
     * @throws IllegalArgumentException if a clue has a cell outside the board, or asks for more different values than
     *     there are, or if the clues are too costly to prepare. The limits are given at {@link Condition#machine}
     */
    public Rules withClues(List<Clue> more) {
        return withClues(more, SearchLimit.GO_ON);
    }

    /**
     * As {@link #withClues(List)}, for a server that lets long work wait for its turn.
     *
     * @param beforeLongWork is run once, on this thread, if preparing turns out to take more than a moment
     */
    public Rules withClues(List<Clue> more, Runnable beforeLongWork) {
        return more.isEmpty() ? this : new Rules(units, table, new PreparedClues(size, prepared, more, beforeLongWork));
    }

    /** The n of the n×n boards that these rules are for. */
    public int size() {
        return size;
    }

    /** Rows, columns, boxes, and then other units in the order in which they were added. */
    public List<Unit> units() {
        return units;
    }

    /** The clues, in the order in which they were added. */
    public List<Clue> clues() {
        return prepared == null ? List.of() : prepared.clues();
    }

    /** A search under these rules. Their table is made when first needed, and threads that race make equal ones. */
    Search search(Budget steps) {
        if (prepared == null) {
            return new Search(table.choices(), steps);
        }
        if (clueTable == null) {
            clueTable = new ClueTable(
                    table.choices(), PreparedClues.constraints(prepared.entries), new Refiner(size, steps));
        }
        return new Search(clueTable, steps);
    }

    int count(String kind) {
        return counts.getOrDefault(kind, 0);
    }

    /** Rules are equal if they have the same size and units, and clues that ask the same, in the same order. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rules rules
                && size == rules.size
                && units.equals(rules.units)
                && Objects.equals(prepared, rules.prepared);
    }

    @Override
    public int hashCode() {
        return units.hashCode() + Objects.hashCode(prepared);
    }

    @Override
    public String toString() {
        return size + "x" + size + " " + counts + (prepared == null ? "" : " and " + prepared);
    }
}

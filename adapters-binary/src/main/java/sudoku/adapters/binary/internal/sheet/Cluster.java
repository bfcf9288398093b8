package sudoku.adapters.binary.internal.sheet;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import sudoku.adapters.binary.internal.sheet.Content.Kind;
import sudoku.domain.Board;

/** The cells in an area of a sheet that could be a grid's and are not yet taken: their bounds, lines and values. */
final class Cluster {
    /** So many empty lines in a row part two clusters. A 9×9 puzzle with one solution has at most two. */
    private static final int GAP = 4;

    /** The values above a size may be slips if they are no more than one in so many. */
    private static final int RARE = 10;

    private final SheetMap map;
    private final Area searched;
    private final BitSet rows = new BitSet();
    private final BitSet columns = new BitSet();
    private final int[] numbers = new int[Board.MAX_SIZE + 1];
    private final int[] letters = new int[Board.MAX_SIZE + 1];

    Cluster(SheetMap map, Area searched) {
        this(map, searched, Content::isCell);
    }

    /** Only those that are such. Its parts have all cells again. */
    Cluster(SheetMap map, Area searched, Predicate<Content> such) {
        this.map = map;
        this.searched = searched;
        map.forEach(searched, (row, column) -> {
            Content content = map.at(row, column);
            if (such.test(content) && !map.isRecord(row) && !isPartOfNote(row, column)) {
                (content.is(Kind.LETTER) ? letters : numbers)[content.number()]++;
                rows.set(row - searched.top());
                columns.set(column - searched.left());
            }
        });
    }

    /** A number by itself after a word, as in "Week", "12". */
    private boolean isPartOfNote(int row, int column) {
        return map.at(row, column - 1).isText()
                && !map.at(row, column + 1).isCell()
                && !map.at(row - 1, column).isCell()
                && !map.at(row + 1, column).isCell();
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }

    Area bounds() {
        return new Area(
                searched.top() + Math.max(rows.nextSetBit(0), 0),
                searched.left() + Math.max(columns.nextSetBit(0), 0),
                searched.top() + rows.length(),
                searched.left() + columns.length());
    }

    /** A row that has only text is a title. */
    Strip rows() {
        Area bounds = bounds();
        return new Strip(
                bounds.top(),
                bounds.bottom(),
                row -> rows.get(row - searched.top()),
                row -> map.count(bounds.rows(row, row + 1), Content::isText) > 0);
    }

    Strip columns() {
        Area bounds = bounds();
        return new Strip(
                bounds.left(), bounds.right(), column -> columns.get(column - searched.left()), column -> false);
    }

    int filledColumns() {
        return columns.cardinality();
    }

    /** Visits its parts from top to bottom. */
    void forEachBand(Consumer<Cluster> band) {
        int top = searched.top();
        forEachRun(rows, (from, to) -> band.accept(new Cluster(map, searched.rows(top + from, top + to))));
    }

    /** Visits its parts from left to right, each parted again from top to bottom. */
    void forEachBlock(Consumer<Cluster> block) {
        int left = searched.left();
        forEachRun(
                columns, (from, to) -> new Cluster(map, searched.columns(left + from, left + to)).forEachBand(block));
    }

    private static void forEachRun(BitSet lines, BiConsumer<Integer, Integer> run) {
        for (int from = lines.nextSetBit(0); from >= 0; ) {
            int to = from;
            int next = from;
            while (next >= 0 && next - to < GAP) {
                to = lines.nextClearBit(next);
                next = lines.nextSetBit(to);
            }
            run.accept(from, to);
            from = next;
        }
    }

    boolean nearlyFits(int size) {
        return (long) RARE * valuesAbove(size) <= valuesAbove(0);
    }

    /** Letters count on from 9 if there are digits too, and else from 1. */
    int valuesAbove(int size) {
        int beforeA = Arrays.stream(numbers, 1, numbers.length).sum() > 0 ? Sizes.DIGITS : 0;
        int above = 0;
        for (int number = 1; number <= Board.MAX_SIZE; number++) {
            above += (number > size ? numbers[number] : 0) + (beforeA + number > size ? letters[number] : 0);
        }
        return above;
    }
}

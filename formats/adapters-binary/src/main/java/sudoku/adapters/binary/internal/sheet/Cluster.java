package sudoku.adapters.binary.internal.sheet;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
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
        this(map, searched, (row, column) -> true);
    }

    private Cluster(SheetMap map, Area searched, BiPredicate<Integer, Integer> such) {
        this.map = map;
        this.searched = searched;
        map.forEach(searched, (row, column) -> {
            Content content = map.at(row, column);
            if (content.isCell() && such.test(row, column) && !map.isRecord(row) && !isPartOfNote(row, column)) {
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

    /** Those whose row and column are such. Its parts have all cells again. */
    Cluster only(BiPredicate<Integer, Integer> such) {
        return new Cluster(map, searched, such);
    }

    Strip rows() {
        return new Strip(rows, searched.top());
    }

    Strip columns() {
        return new Strip(columns, searched.left());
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

    /** Whether it is a 9×9 grid drawn at three times the size, with each digit at its own place in a 3×3 patch. */
    boolean isPencilMarks() {
        if (bounds().shorterSide() <= 2 * Sizes.DIGITS) {
            return false;
        }
        int[] byPatchCorner = new int[Sizes.DIGITS];
        map.forEach(searched, (row, column) -> {
            int place = map.at(row, column).number() - 1;
            if (place >= 0 && place < Sizes.DIGITS) {
                byPatchCorner[3 * Math.floorMod(row - place / 3, 3) + Math.floorMod(column - place, 3)]++;
            }
        });
        int inPlace = Arrays.stream(byPatchCorner).max().orElseThrow();
        return inPlace > 3 * Sizes.DIGITS && 2 * inPlace > valuesAbove(0);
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

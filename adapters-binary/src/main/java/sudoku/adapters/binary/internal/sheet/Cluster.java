package sudoku.adapters.binary.internal.sheet;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import sudoku.adapters.binary.internal.sheet.Content.Kind;
import sudoku.domain.Board;

/** The cells of some kind that are not yet taken in an area of a sheet: their bounds, lines and values. Immutable. */
final class Cluster {
    /** So many empty lines in a row part two clusters. A puzzle with one solution has at most two. */
    private static final int GAP = 4;

    /** The values above a size may be slips if they are no more than one in so many. */
    private static final int RARE = 10;

    private final SheetMap map;
    private final Member member;
    private final Area searched;
    private final BitSet rows = new BitSet();
    private final BitSet columns = new BitSet();
    private final int[] numbers = new int[Board.MAX_SIZE + 1];
    private final int[] letters = new int[Board.MAX_SIZE + 1];
    private int count;

    @FunctionalInterface
    interface Member {
        boolean is(int row, int column);
    }

    Cluster(SheetMap map, Area searched, Member member) {
        this.map = map;
        this.member = member;
        this.searched = searched;
        map.forEach(searched, (row, column) -> {
            if (member.is(row, column)) {
                Content content = map.at(row, column);
                (content.kind() == Kind.LETTER ? letters : numbers)[content.number()]++;
                rows.set(row - searched.top());
                columns.set(column - searched.left());
                count++;
            }
        });
    }

    /** Those of its kind in another area. */
    Cluster in(Area other) {
        return new Cluster(map, other, member);
    }

    /** Its bounds. */
    Area area() {
        return new Area(
                searched.top() + Math.max(rows.nextSetBit(0), 0),
                searched.left() + Math.max(columns.nextSetBit(0), 0),
                searched.top() + rows.length(),
                searched.left() + columns.length());
    }

    int count() {
        return count;
    }

    int filledColumns() {
        return columns.cardinality();
    }

    boolean hasRow(int row) {
        return row >= searched.top() && rows.get(row - searched.top());
    }

    boolean hasColumn(int column) {
        return column >= searched.left() && columns.get(column - searched.left());
    }

    /** Visits its parts from top to bottom. */
    void forEachBand(Consumer<Cluster> band) {
        int top = searched.top();
        forEachRun(rows, (from, to) -> band.accept(in(searched.rows(top + from, top + to))));
    }

    /** Visits its parts from left to right, each parted again from top to bottom. */
    void forEachBlock(Consumer<Cluster> block) {
        int left = searched.left();
        forEachRun(
                columns,
                (from, to) -> in(searched.columns(left + from, left + to)).forEachBand(block));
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

    /** The smallest usual size that has nearly all its values. */
    int sizeByValues() {
        int values = valuesAbove(0);
        return Sizes.USUAL.stream()
                .filter(size -> RARE * valuesAbove(size) <= values)
                .findFirst()
                .orElse(Board.MAX_SIZE);
    }

    /** Letters count on from 9 if there are digits too, and else from 1. */
    int valuesAbove(int size) {
        int digits = Arrays.stream(numbers, 1, numbers.length).sum();
        int beforeA = digits > 0 ? Sizes.DIGITS : 0;
        int above = 0;
        for (int number = 1; number <= Board.MAX_SIZE; number++) {
            above += (number > size ? numbers[number] : 0) + (beforeA + number > size ? letters[number] : 0);
        }
        return above;
    }
}

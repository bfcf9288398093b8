package sudoku.adapters.binary.internal.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The rows, or the columns, of some values that have no borders, to be cut into those of single grids.
 *
 * @param from the first line that has a value
 * @param to the line after the last that has one
 * @param isFilled whether a line has a value
 * @param isTitle whether a line has something else instead, and so is in no grid
 */
record Strip(int from, int to, IntPredicate isFilled, IntPredicate isTitle) {
    /** The most lines between the grids of an evenly spaced stack. */
    private static final int WIDEST_GAP = 6;

    /** The most that the grids of a stack have on average. */
    private static final int EMPTY_LINES_IN_A_GRID = 2;

    /** @param isCertain whether these are exactly the lines of one grid */
    record Span(int from, int to, boolean isCertain) {}

    static boolean areCertain(List<Span> spans) {
        return spans.stream().allMatch(Span::isCertain);
    }

    /**
     * Cuts by the values alone: a grid is certain if its first and last lines have values, and the lines around it have
     * none.
     *
     * @param mayTouch whether an unbroken run of k·n lines is k grids
     */
    List<Span> byEdges(int size, boolean mayTouch) {
        List<Span> spans = new ArrayList<>();
        for (int start = from; start < to; start = nextFilled(spans.get(spans.size() - 1).to)) {
            int run = nextEmpty(start) - start;
            if (mayTouch && run % size == 0) {
                for (int at = start; at < start + run; at += size) {
                    spans.add(new Span(at, at + size, true));
                }
                continue;
            }
            int last = start;
            for (int line = start; line < start + size && !isTitle.test(line); line++) {
                last = isFilled.test(line) ? line : last;
            }
            int end = nextEmpty(last);
            // After a span in doubt, an empty line may be the gap between two halves of different grids.
            boolean mayStraddle = run < size && !spans.isEmpty() && !spans.get(spans.size() - 1).isCertain;
            spans.add(new Span(start, end, end - start == size && !mayStraddle));
        }
        return spans;
    }

    /**
     * Cuts an evenly spaced stack, in which the other grids show where one with an empty edge stands. A grid is certain
     * if every even spacing puts it in the same place. Empty if there is no such spacing.
     *
     * @param fromFirstLine whether a spacing that starts at the sheet's first line is taken over the others
     * @param usedLines where the sheet ends; a grid that would run on past that may have been cut short
     */
    List<Span> evenly(int size, boolean fromFirstLine, int usedLines) {
        List<Spacing> fitting = new ArrayList<>();
        for (int pitch = size; pitch <= size + WIDEST_GAP; pitch++) {
            for (int start = Math.max(0, from - size + 1); start <= from; start++) {
                Spacing spacing = new Spacing(start, pitch, (to - 1 - start) / pitch + 1);
                if (fits(spacing, size)) {
                    fitting.add(spacing);
                }
            }
        }
        int fewest = fitting.stream().mapToInt(Spacing::grids).min().orElse(0);
        fitting.removeIf(spacing -> spacing.grids > fewest);
        if (fromFirstLine && fitting.stream().anyMatch(spacing -> spacing.start == 0)) {
            fitting.removeIf(spacing -> spacing.start > 0);
        }
        // Any lines can be cut without gaps, so if that is the only way, empty lines are more likely uneven gaps.
        long emptyLines = (long) fewest * size
                - IntStream.range(from, to).filter(isFilled).count();
        if (fitting.stream().allMatch(spacing -> spacing.pitch == size) && 3 * emptyLines > 2L * fewest) {
            return List.of();
        }
        List<Span> spans = new ArrayList<>();
        for (int grid = 0; grid < fewest; grid++) {
            int index = grid;
            int start = fitting.get(0).startOf(grid);
            boolean agreed = fitting.stream().allMatch(spacing -> spacing.startOf(index) == start);
            spans.add(new Span(start, start + size, agreed && start + size <= usedLines));
        }
        return spans;
    }

    private record Spacing(int start, int pitch, int grids) {
        int startOf(int grid) {
            return start + grid * pitch;
        }
    }

    private boolean fits(Spacing spacing, int size) {
        int spareEmptyLines = EMPTY_LINES_IN_A_GRID * spacing.grids;
        for (int line = spacing.start; line < spacing.startOf(spacing.grids); line++) {
            boolean inGrid = (line - spacing.start) % spacing.pitch < size;
            if (isFilled.test(line) ? !inGrid : inGrid && (--spareEmptyLines < 0 || isTitle.test(line))) {
                return false;
            }
        }
        return true;
    }

    private int nextFilled(int line) {
        int next = line;
        while (next < to && !isFilled.test(next)) {
            next++;
        }
        return next;
    }

    private int nextEmpty(int line) {
        int next = line;
        while (isFilled.test(next)) {
            next++;
        }
        return next;
    }
}

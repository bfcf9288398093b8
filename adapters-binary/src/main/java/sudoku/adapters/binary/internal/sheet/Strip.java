package sudoku.adapters.binary.internal.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The rows, or the columns, of some values, to be cut into those of single grids.
 *
 * @param from the first line that has a value
 * @param to the line after the last that has one
 * @param isFilled whether a line has a value
 * @param hasText whether a line has text. With no value beside it, that is a title, and the line is in no grid
 */
record Strip(int from, int to, IntPredicate isFilled, IntPredicate hasText) {
    /** @param isCertain whether these are exactly the lines of one grid */
    record Span(int from, int to, boolean isCertain) {}

    /** How many grids it takes to hold all the values. */
    int fewestGrids(int size) {
        int grids = 0;
        for (int line = from; line < to; line = nextFilled(line + size)) {
            grids++;
        }
        return grids;
    }

    List<Span> cut(int size) {
        List<Span> even = evenly(size);
        return even.isEmpty() ? byEdges(size) : even;
    }

    /** If the first and the last grid are certain, even spacing places those between them. Empty if it does not fit. */
    private List<Span> evenly(int size) {
        int grids = fewestGrids(size);
        int last = to - size;
        if (grids < 2 || (last - from) % (grids - 1) != 0) {
            return List.of();
        }
        int pitch = (last - from) / (grids - 1);
        boolean fits = pitch >= size
                && (from == 0 || isFilled.test(from + size - 1))
                && isFilled.test(last)
                && IntStream.range(from, to)
                        .noneMatch(line -> (line - from) % pitch < size ? isTitle(line) : isFilled.test(line));
        return IntStream.range(0, fits ? grids : 0)
                .mapToObj(grid -> new Span(from + grid * pitch, from + grid * pitch + size, true))
                .toList();
    }

    /** A grid is certain if its first and last lines have values, and it is not cut out of a longer run. */
    private List<Span> byEdges(int size) {
        List<Span> spans = new ArrayList<>();
        boolean afterDoubt = false;
        for (int start = from; start < to; start = nextFilled(spans.get(spans.size() - 1).to)) {
            int run = nextEmpty(start) - start;
            if (run % size == 0) {
                for (int at = start; at < start + run; at += size) {
                    spans.add(new Span(at, at + size, true));
                }
                afterDoubt = false;
                continue;
            }
            int last = start;
            for (int line = start; line < start + size && !isTitle(line); line++) {
                last = isFilled.test(line) ? line : last;
            }
            int end = nextEmpty(last);
            // After a span in doubt, an empty line may be the gap between the halves of two grids.
            boolean isCertain = end - start == size && !afterDoubt;
            spans.add(new Span(start, end, isCertain));
            afterDoubt = !isCertain;
        }
        return spans;
    }

    private boolean isTitle(int line) {
        return !isFilled.test(line) && hasText.test(line);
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

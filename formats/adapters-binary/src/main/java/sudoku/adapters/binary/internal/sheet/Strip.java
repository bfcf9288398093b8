package sudoku.adapters.binary.internal.sheet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The rows, or the columns, of some values, to be cut into those of single grids.
 *
 * @param filled the lines that have a value, counted from the origin
 */
record Strip(BitSet filled, int origin) {
    /** @param isCertain whether these lines of the sheet are exactly those of one grid */
    record Span(int from, int to, boolean isCertain) {}

    /** How many grids it takes to hold all the values. */
    int fewestGrids(int size) {
        int grids = 0;
        for (int line = filled.nextSetBit(0); line >= 0; line = filled.nextSetBit(line + size)) {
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
        int first = filled.nextSetBit(0);
        int last = filled.length() - size;
        if (grids < 2 || (last - first) % (grids - 1) != 0) {
            return List.of();
        }
        int pitch = (last - first) / (grids - 1);
        boolean fits = pitch >= size
                && (origin + first == 0 || filled.get(first + size - 1))
                && filled.get(last)
                && filled.stream().allMatch(line -> (line - first) % pitch < size);
        return IntStream.range(0, fits ? grids : 0)
                .mapToObj(grid -> span(first + grid * pitch, size, true))
                .toList();
    }

    /** A grid is certain if its first and last lines have values, and it is not cut out of a longer run. */
    private List<Span> byEdges(int size) {
        List<Span> spans = new ArrayList<>();
        boolean afterDoubt = false;
        for (int start = filled.nextSetBit(0), end; start >= 0; start = filled.nextSetBit(end)) {
            end = filled.nextClearBit(start);
            if ((end - start) % size == 0) {
                for (int at = start; at < end; at += size) {
                    spans.add(span(at, size, true));
                }
                afterDoubt = false;
            } else {
                end = filled.nextClearBit(filled.previousSetBit(start + size - 1));
                // After a span in doubt, an empty line may be the gap between the halves of two grids.
                boolean isCertain = end - start == size && !afterDoubt;
                spans.add(span(start, end - start, isCertain));
                afterDoubt = !isCertain;
            }
        }
        return spans;
    }

    private Span span(int start, int length, boolean isCertain) {
        return new Span(origin + start, origin + start + length, isCertain);
    }
}

package sudoku.adapters.format.internal.documents.sudokumaker;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.domain.BoxShape;
import sudoku.domain.Cell;
import sudoku.domain.Rules;

/**
 * Groups of cells with no repeats, of any size.
 *
 * @param labels the region of each cell in reading order, negative for a cell in none
 */
record Regions(Layout layout, List<Integer> labels) {
    static Regions none(Layout layout) {
        return new Regions(layout, Collections.nCopies(layout.size() * layout.size(), -1));
    }

    /** Those of an entry, which are the usual boxes unless it lists others. */
    static Regions of(Entry entry, Layout layout) {
        List<Integer> usual = usualBoxes(layout.size());
        List<Integer> labels = entry.fields().regions();
        if (labels != null && labels.size() != usual.size()) {
            throw new UnreadablePuzzleException(
                    "%s gives regions to %s cells, not %s".formatted(entry.place(), labels.size(), usual.size()));
        }
        return new Regions(layout, labels == null ? usual : labels);
    }

    private static List<Integer> usualBoxes(int size) {
        BoxShape box = BoxShape.squarestFor(size);
        return IntStream.range(0, size * size)
                .mapToObj(position -> position / size / box.rows() * box.rows() + position % size / box.columns())
                .toList();
    }

    /** The cells of each region, in the order of their labels. */
    List<List<Cell>> groups() {
        Map<Integer, List<Cell>> groups = new TreeMap<>();
        for (int position = 0; position < labels.size(); position++) {
            if (labels.get(position) >= 0) {
                groups.computeIfAbsent(labels.get(position), label -> new ArrayList<>())
                        .add(layout.cell(position));
            }
        }
        return List.copyOf(groups.values());
    }

    /** Whether they are n regions of n cells. */
    boolean areBoxes() {
        List<List<Cell>> groups = groups();
        return groups.size() == layout.size() && groups.stream().allMatch(cells -> cells.size() == layout.size());
    }

    /** Rows, columns and, if these are such, boxes. */
    Rules units() {
        int size = layout.size();
        if (BoxShape.usualFor(size).isPresent() && labels.equals(usualBoxes(size))) {
            return Rules.classic(size);
        }
        return areBoxes() ? Rules.jigsaw(labels) : Rules.latinSquare(size);
    }

    int labelOf(Cell cell) {
        return labels.get((cell.row() - 1) * layout.size() + cell.column() - 1);
    }
}

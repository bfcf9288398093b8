package sudoku.adapters.format.internal.documents;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sudoku.domain.BoxShape;
import sudoku.domain.Cell;
import sudoku.domain.Rules;

/**
 * The groups of cells with no repeats that a document has in place of boxes. Immutable.
 *
 * @param labels the region of each cell in reading order, negative for a cell in none
 */
public record Regions(int size, List<Integer> labels) {
    public static final int NO_REGION = -1;

    public Regions {
        labels = List.copyOf(labels);
    }

    public static Regions none(int size) {
        return new Regions(size, Collections.nCopies(size * size, NO_REGION));
    }

    /** The boxes that both formats mean unless they state others: as square as can be, and numbered from 0. */
    public static Regions usual(int size) {
        BoxShape box = BoxShape.squarestFor(size);
        List<Integer> labels = new ArrayList<>();
        for (int position = 0; position < size * size; position++) {
            labels.add(position / size / box.rows() * box.rows() + position % size / box.columns());
        }
        return new Regions(size, labels);
    }

    /** The cells of each region, in the order of their labels. */
    public List<List<Cell>> groups() {
        Map<Integer, List<Cell>> groups = new TreeMap<>();
        for (int position = 0; position < labels.size(); position++) {
            if (labels.get(position) >= 0) {
                groups.computeIfAbsent(labels.get(position), label -> new ArrayList<>())
                        .add(new Cell(position / size + 1, position % size + 1));
            }
        }
        return List.copyOf(groups.values());
    }

    /** Whether they are n regions of n cells. */
    public boolean areBoxes() {
        List<List<Cell>> groups = groups();
        return groups.size() == size && groups.stream().allMatch(cells -> cells.size() == size);
    }

    /** Rows, columns and, if these are such, boxes. */
    public Rules units() {
        if (equals(usual(size))) {
            return Rules.boxes(BoxShape.squarestFor(size)); // shared by all such puzzles, so it is prepared once
        }
        return areBoxes() ? Rules.jigsaw(labels) : Rules.latinSquare(size);
    }

    public int labelOf(Cell cell) {
        return labels.get((cell.row() - 1) * size + cell.column() - 1);
    }
}

package sudoku.domain.variants;

import static java.util.stream.Collectors.joining;
import static sudoku.domain.Condition.distinct;
import static sudoku.domain.Condition.pair;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import sudoku.domain.Cell;
import sudoku.domain.Clue;
import sudoku.domain.Condition.Relation;
import sudoku.domain.Rules;
import sudoku.domain.Unit;

/**
 * Rules of the whole grid. Each is a clue for every pair or group that it governs, so that a report names the cells
 * that break it.
 */
public final class GridClues {
    private static final int[][] KNIGHTS_MOVES = {{1, -2}, {1, 2}, {2, -1}, {2, 1}};
    private static final int[][] ACROSS_A_CORNER = {{1, -1}, {1, 1}};
    private static final int[][] ACROSS_AN_EDGE = {{0, 1}, {1, 0}};

    private GridClues() {}

    /** No digit repeats from the bottom left to the top right. */
    public static List<Clue> positiveDiagonal(Rules grid) {
        List<Cell> diagonal = Grid.ray(grid, new Cell(grid.size() + 1, 0), -1, 1);
        return noRepeats("diagonal+", "positive diagonal", List.of(diagonal));
    }

    /** No digit repeats from the top left to the bottom right. */
    public static List<Clue> negativeDiagonal(Rules grid) {
        return noRepeats("diagonal-", "negative diagonal", List.of(Grid.ray(grid, new Cell(0, 0), 1, 1)));
    }

    /** Cells a knight's move apart differ. */
    public static List<Clue> antiKnight(Rules grid) {
        return noRepeats("antiknight", "anti-knight", Grid.pairs(grid, KNIGHTS_MOVES));
    }

    /** Cells that touch at a corner differ. */
    public static List<Clue> antiKing(Rules grid) {
        return noRepeats("antiking", "anti-king", Grid.pairs(grid, ACROSS_A_CORNER));
    }

    /** Cells at the same place in their boxes differ. */
    public static List<Clue> disjointGroups(Rules grid) {
        List<List<Cell>> boxes = Grid.units(grid, Unit.BOX);
        if (boxes.isEmpty()) {
            throw new IllegalArgumentException("disjoint groups need boxes");
        }
        List<List<Cell>> groups = IntStream.range(0, grid.size())
                .mapToObj(place -> boxes.stream().map(box -> box.get(place)).toList())
                .toList();
        return noRepeats("disjointgroups", "disjoint group", groups);
    }

    private static List<Clue> noRepeats(String rule, String name, List<List<Cell>> groups) {
        return groups.stream()
                .map(cells -> Clue.of(rule, name, cells)
                        .must("hold no digit twice", distinct(cells))
                        .ofWholeGrid())
                .toList();
    }

    /**
     * Cells that share an edge are not consecutive, unless a dot is between them.
     *
     * @param dots the two cells of each dot of either colour, in any order
     */
    public static List<Clue> nonconsecutive(Rules grid, Collection<List<Cell>> dots) {
        Relation allowed = (a, b) -> Math.abs(a - b) != 1;
        return unmarked(grid, dots, "nonconsecutive", "non-consecutive rule", "avoid consecutive digits", allowed);
    }

    /**
     * All black dots are given: cells that share an edge with no dot between them are in none of their ratios.
     *
     * @param dots the two cells of each dot of either colour, in any order
     * @param ratios those that the black dots have. If there is none, 2 is meant
     */
    public static List<Clue> negativeRatio(Rules grid, Collection<List<Cell>> dots, Set<Integer> ratios) {
        List<Integer> banned = ratios.isEmpty()
                ? List.of(2)
                : ratios.stream().filter(times -> times <= grid.size()).sorted().toList();
        Relation allowed = (a, b) -> banned.stream().noneMatch(times -> CellClues.inRatio(a, b, times));
        String words =
                "avoid the ratio " + banned.stream().map(times -> "1:" + times).collect(joining(" and the ratio "));
        return unmarked(grid, dots, "negative:ratio", "negative black dot rule", words, allowed);
    }

    /**
     * All Xs and Vs are given: cells that share an edge with neither between them do not sum to 5 or 10.
     *
     * @param letters the two cells of each X and V, in any order
     */
    public static List<Clue> negativeXv(Rules grid, Collection<List<Cell>> letters) {
        Relation allowed = (a, b) -> a + b != 5 && a + b != 10;
        return unmarked(grid, letters, "negative:xv", "negative XV rule", "avoid the sums 5 and 10", allowed);
    }

    private static List<Clue> unmarked(
            Rules grid, Collection<List<Cell>> marks, String rule, String name, String words, Relation allowed) {
        Set<Set<Cell>> marked = new HashSet<>();
        marks.forEach(cells -> marked.add(Set.copyOf(cells)));
        return Grid.pairs(grid, ACROSS_AN_EDGE).stream()
                .filter(cells -> !marked.contains(Set.copyOf(cells)))
                .map(cells -> Clue.of(rule, name, cells)
                        .must(words, pair(cells.get(0), cells.get(1), allowed))
                        .ofWholeGrid())
                .toList();
    }
}

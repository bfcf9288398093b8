package sudoku.domain.variants;

import static sudoku.domain.Condition.machine;
import static sudoku.domain.Condition.sameSum;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import sudoku.domain.Board;
import sudoku.domain.Cell;
import sudoku.domain.Clue;
import sudoku.domain.Condition;
import sudoku.domain.Rules;
import sudoku.domain.Unit;

/** Lines whose digits are added up. A line is its cells, in the order in which it visits them. */
public final class SumLines {
    private SumLines() {}

    /**
     * The digits on an arrow's shaft sum to the number in its circle. They may repeat.
     *
     * @param circle one cell, or a pill of several that is read as one number, left to right or downward
     * @param shaft the cells that are summed, without the circle
     */
    public static Clue arrow(List<Cell> circle, List<Cell> shaft) {
        if (circle.isEmpty() || shaft.isEmpty()) {
            throw new IllegalArgumentException("an arrow needs a cell in its circle and one on its shaft");
        }
        List<Cell> pill = circle.stream()
                .sorted(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column))
                .toList();
        List<Cell> cells = Grid.joined(pill, shaft);
        int largestSum = Board.MAX_SIZE * shaft.size();
        // The circle's digits build up a number, and those of the shaft use it up.
        Condition.Step<Integer> step = (index, lacking, digit) -> {
            int next = index < pill.size() ? appended(lacking, digit) : lacking - digit;
            return 0 <= next && next <= largestSum ? next : null;
        };
        return Clue.of("arrow", "arrow", cells)
                .must("sum to its circle", machine(cells, 0, step, lacking -> lacking == 0))
                .explainedBy(digits -> Digits.sumsTo(
                        digits.subList(pill.size(), digits.size()),
                        "the " + written(digits.subList(0, pill.size())) + " in its circle"));
    }

    /** The number with a digit written after it. On a large grid, that can take two places. */
    private static int appended(int number, int digit) {
        return number * (digit < 10 ? 10 : 100) + digit;
    }

    private static String written(List<Integer> digits) {
        return digits.stream().map(String::valueOf).collect(Collectors.joining());
    }

    /** The two ends sum to the same as the cells between them. */
    public static Clue doubleArrow(List<Cell> line) {
        if (line.size() < 3) {
            throw new IllegalArgumentException("a double arrow needs two ends and a cell between them");
        }
        int last = line.size() - 1;
        List<Cell> ends = List.of(line.get(0), line.get(last));
        return Clue.of("doublearrow", "double arrow", line)
                .must("sum to its two circles", sameSum(List.of(ends, line.subList(1, last))))
                .explainedBy(digits -> Digits.sumsTo(
                        digits.subList(1, last), "the " + (digits.get(0) + digits.get(last)) + " in its two circles"));
    }

    /** Box borders cut the line into pieces that all have one sum. Coming back into a box starts a new piece. */
    public static Clue regionSumLine(Rules grid, List<Cell> line) {
        Clue clue = Clue.of("regionsumline", "region sum line", line);
        List<List<Cell>> pieces = new ArrayList<>();
        List<Cell> box = List.of();
        for (Cell cell : line) {
            if (!box.contains(cell)) {
                box = Grid.unitOf(grid, Unit.BOX, cell);
                pieces.add(new ArrayList<>());
            }
            pieces.get(pieces.size() - 1).add(cell);
        }
        return clue.must("have the same sum in each box", sameSum(pieces))
                .explainedBy(digits -> "sums to " + sums(pieces, clue, digits)
                        + " in the boxes that it passes through, but must have the same sum in each");
    }

    /** Cells equally far from the middle have one sum. A middle cell, if there is one, holds that sum. */
    public static Clue zipperLine(List<Cell> line) {
        Clue clue = Clue.of("zipperline", "zipper line", line);
        List<List<Cell>> pairs = new ArrayList<>();
        for (int near = 0, far = line.size() - 1; near <= far; near++, far--) {
            pairs.add(near == far ? List.of(line.get(near)) : List.of(line.get(near), line.get(far)));
        }
        return clue.must("have one sum at each distance from its middle", sameSum(pairs))
                .explainedBy(digits -> "sums to " + sums(pairs, clue, digits)
                        + " from its ends to its middle, but must have one sum throughout");
    }

    private static String sums(List<List<Cell>> groups, Clue clue, List<Integer> digits) {
        return Digits.listed(groups.stream()
                .map(group -> group.stream()
                        .mapToInt(cell -> digits.get(clue.cells().indexOf(cell)))
                        .sum())
                .toList());
    }
}

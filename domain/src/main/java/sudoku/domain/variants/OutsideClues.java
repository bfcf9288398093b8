package sudoku.domain.variants;

import static sudoku.domain.Condition.machine;
import static sudoku.domain.Condition.sum;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import sudoku.domain.Cell;
import sudoku.domain.Clue;
import sudoku.domain.Condition.Step;
import sudoku.domain.Rules;

/**
 * Numbers that stand outside the grid, in row or column 0 or n + 1, and look into it. A clue's cells are those that it
 * looks at, nearest first.
 */
public final class OutsideClues {
    /** The way that a little killer's arrow points. */
    public enum Direction {
        /** Toward row 1 and column 1. */
        UP_LEFT(-1, -1),
        /** Toward row 1 and column n. */
        UP_RIGHT(-1, 1),
        /** Toward row n and column 1. */
        DOWN_LEFT(1, -1),
        /** Toward row n and column n. */
        DOWN_RIGHT(1, 1);

        private final int down;
        private final int right;

        Direction(int down, int right) {
            this.down = down;
            this.right = right;
        }
    }

    private record Sandwich(int crusts, int filling) {}

    private record Countdown(int cells, int lacking) {}

    private record Skyline(int tallest, int seen) {}

    private OutsideClues() {}

    /** The digits on the diagonal that a little killer points along sum to the total. They may repeat. */
    public static Clue littleKiller(Rules grid, Cell outside, Direction direction, int total) {
        List<Cell> diagonal = looking(grid, outside, direction.down, direction.right);
        return Clue.of("littlekillersum", "little killer", diagonal)
                .must("sum to " + total, sum(diagonal, total))
                .explainedBy(digits -> Digits.sumsTo(digits, total));
    }

    /** The digits between the 1 and the n, which are the crusts, sum to the total. It may be 0. */
    public static Clue sandwich(Rules grid, Cell outside, int total) {
        List<Cell> line = facing(grid, outside);
        IntPredicate isCrust = digit -> digit == 1 || digit == grid.size();
        Step<Sandwich> step = (index, soFar, digit) -> {
            if (isCrust.test(digit)) {
                return soFar.crusts() < 2 ? new Sandwich(soFar.crusts() + 1, soFar.filling()) : null;
            }
            if (soFar.crusts() == 1) {
                return soFar.filling() + digit <= total ? new Sandwich(1, soFar.filling() + digit) : null;
            }
            return soFar.crusts() == 0 || soFar.filling() == total ? soFar : null;
        };
        String between = " between its 1 and its " + grid.size();
        return Clue.of("sandwichsum", "sandwich", line)
                .must(
                        "sum to " + total + between,
                        machine(line, new Sandwich(0, 0), step, new Sandwich(2, total)::equals))
                .explainedBy(digits -> {
                    int[] crusts = IntStream.range(0, digits.size())
                            .filter(i -> isCrust.test(digits.get(i)))
                            .toArray();
                    return crusts.length == 2
                            ? "sums to " + Digits.total(digits.subList(crusts[0] + 1, crusts[1])) + between + ", not "
                                    + total
                            : "needs one 1 and one " + grid.size();
                });
    }

    /** The nearest digit is X, and the nearest X digits sum to the total. */
    public static Clue xSum(Rules grid, Cell outside, int total) {
        List<Cell> line = facing(grid, outside);
        Step<Countdown> step = (index, left, digit) -> {
            int cells = index == 0 ? digit : left.cells();
            if (cells == 0) {
                return left;
            }
            Countdown next = new Countdown(cells - 1, left.lacking() - digit);
            return next.cells() <= next.lacking() && next.lacking() <= next.cells() * grid.size() ? next : null;
        };
        return Clue.of("xsum", "X-sum", line)
                .must("sum to " + total + " in its first X digits", machine(line, new Countdown(0, total), step))
                .explainedBy(digits -> "starts with %s, and that many digits sum to %s, not %s"
                        .formatted(digits.get(0), Digits.total(digits.subList(0, digits.get(0))), total));
    }

    /** Digits are heights, and so many of them are taller than all that are nearer. */
    public static Clue skyscraper(Rules grid, Cell outside, int count) {
        List<Cell> line = facing(grid, outside);
        Step<Skyline> step =
                (index, view, digit) -> digit > view.tallest() ? new Skyline(digit, view.seen() + 1) : view;
        return Clue.of("skyscraper", "skyscraper clue", line)
                .must("see " + count, machine(line, new Skyline(0, 0), step, view -> view.seen() == count))
                .explainedBy(digits -> "sees " + visible(digits) + ", not " + count);
    }

    private static long visible(List<Integer> heights) {
        return IntStream.range(0, heights.size())
                .filter(i -> heights.subList(0, i).stream().allMatch(nearer -> nearer < heights.get(i)))
                .count();
    }

    /** The nearest digit is X, and the X-th digit is the one that the clue shows. */
    public static Clue numberedRoom(Rules grid, Cell outside, int shown) {
        List<Cell> line = facing(grid, outside);
        Step<Integer> step = (index, first, digit) -> {
            int room = index == 0 ? digit : first;
            return index + 1 != room || digit == shown ? room : null;
        };
        return Clue.of("numberedroom", "numbered room", line)
                .must("point to the " + shown + " with its first digit", machine(line, 0, step))
                .explainedBy(digits -> "starts with %s, which points to %s, not %s"
                        .formatted(digits.get(0), digits.get(digits.get(0) - 1), shown));
    }

    /** The row or column that a clue stands beside. */
    private static List<Cell> facing(Rules grid, Cell outside) {
        List<Cell> line = looking(grid, outside, inward(grid, outside.row()), inward(grid, outside.column()));
        if (inward(grid, outside.row()) != 0 && inward(grid, outside.column()) != 0) {
            throw new IllegalArgumentException("an outside clue at " + outside + " faces no row or column");
        }
        return line;
    }

    private static int inward(Rules grid, int coordinate) {
        return coordinate < 1 ? 1 : coordinate > grid.size() ? -1 : 0;
    }

    private static List<Cell> looking(Rules grid, Cell outside, int down, int right) {
        if (Grid.contains(grid, outside) || !Grid.contains(grid, Grid.moved(outside, down, right))) {
            throw new IllegalArgumentException(
                    "an outside clue at " + outside + " must stand just off the grid and look into it");
        }
        return Grid.ray(grid, outside, down, right);
    }
}

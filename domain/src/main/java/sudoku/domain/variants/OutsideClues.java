package sudoku.domain.variants;

import static sudoku.domain.Condition.machine;
import static sudoku.domain.Condition.sum;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import sudoku.domain.Cell;
import sudoku.domain.Clue;
import sudoku.domain.Condition;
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

    /** How many crusts have been passed, and the sum of the digits after the first and before the second. */
    private record Sandwich(int crusts, int filling) {}

    /** How many cells have yet to be added, and what they must sum to. */
    private record Countdown(int cells, int lacking) {}

    /** The greatest height so far, and how many heights could be seen. */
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
        Step<Sandwich> step = (index, soFar, digit) -> {
            if (digit == 1 || digit == grid.size()) {
                return soFar.crusts() < 2 ? new Sandwich(soFar.crusts() + 1, soFar.filling()) : null;
            }
            if (soFar.crusts() == 1) {
                return soFar.filling() + digit <= total ? new Sandwich(1, soFar.filling() + digit) : null;
            }
            return soFar.crusts() == 0 || soFar.filling() == total ? soFar : null;
        };
        Condition filled = machine(line, new Sandwich(0, 0), step, new Sandwich(2, total)::equals);
        return Clue.of("sandwichsum", "sandwich", line)
                .must("sum to " + total + " between its 1 and its " + grid.size(), filled)
                .explainedBy(digits -> wrongFilling(digits, total));
    }

    private static String wrongFilling(List<Integer> digits, int total) {
        int top = digits.size();
        if (Collections.frequency(digits, 1) != 1 || Collections.frequency(digits, top) != 1) {
            return "needs one 1 and one " + top;
        }
        int from = Math.min(digits.indexOf(1), digits.indexOf(top)) + 1;
        int until = Math.max(digits.indexOf(1), digits.indexOf(top));
        int filling = from < until ? Digits.total(digits.subList(from, until)) : 0;
        return "sums to %s between its 1 and its %s, not %s".formatted(filling, top, total);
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
            boolean withinReach = next.cells() <= next.lacking() && next.lacking() <= next.cells() * grid.size();
            return withinReach ? next : null;
        };
        return Clue.of("xsum", "X-sum", line)
                .must("sum to " + total + " in its first X digits", machine(line, new Countdown(0, total), step))
                .explainedBy(digits -> "starts with %s, and that many digits sum to %s, not %s"
                        .formatted(digits.get(0), Digits.total(digits.subList(0, digits.get(0))), total));
    }

    /** Digits are heights, and so many of them are taller than all that are nearer. */
    public static Clue skyscraper(Rules grid, Cell outside, int count) {
        List<Cell> line = facing(grid, outside);
        Step<Skyline> step = (index, view, digit) -> {
            if (digit <= view.tallest()) {
                return view;
            }
            return view.seen() < count ? new Skyline(digit, view.seen() + 1) : null;
        };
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
        int down = inward(grid, outside.row());
        int right = inward(grid, outside.column());
        if (down != 0 && right != 0) {
            throw new IllegalArgumentException("an outside clue at " + outside + " faces no row or column");
        }
        return looking(grid, outside, down, right);
    }

    private static int inward(Rules grid, int coordinate) {
        if (coordinate < 1) {
            return 1;
        }
        return coordinate > grid.size() ? -1 : 0;
    }

    private static List<Cell> looking(Rules grid, Cell outside, int down, int right) {
        if (Grid.contains(grid, outside) || !Grid.contains(grid, Grid.moved(outside, down, right))) {
            throw new IllegalArgumentException(
                    "an outside clue at " + outside + " must stand just off the grid and look into it");
        }
        return Grid.ray(grid, outside, down, right);
    }
}

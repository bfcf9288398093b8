package sudoku.domain.variants;

import static sudoku.domain.Condition.distinct;
import static sudoku.domain.Condition.machine;
import static sudoku.domain.Condition.pair;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import sudoku.domain.Cell;
import sudoku.domain.Clue;
import sudoku.domain.Condition;
import sudoku.domain.Condition.Relation;
import sudoku.domain.Rules;

/** Lines whose digits are compared with each other. A line is its cells, in the order in which it visits them. */
public final class LineClues {
    private static final int LOW = 0;
    private static final int MIDDLE = 1;
    private static final int HIGH = 2;

    /** The lowest and the highest of some digits. */
    private record Range(int low, int high) {
        static final Range EMPTY = new Range(Integer.MAX_VALUE, 0);

        Range with(int digit) {
            return new Range(Math.min(low, digit), Math.max(high, digit));
        }

        int width() {
            return high - low;
        }
    }

    /** The classes of the last two digits. */
    private record LastTwo(int older, int newer) {
        static final LastTwo NONE = new LastTwo(-1, -1);
    }

    private LineClues() {}

    /** The digits rise from the bulb, which is the first cell. */
    public static Clue thermometer(List<Cell> line) {
        return stepwise(
                Clue.of("thermometer", "thermometer", line),
                "rise from its bulb",
                (a, b) -> a < b,
                (a, b) -> "goes from %s to %s, but must rise".formatted(a, b));
    }

    /** The digits never fall from the bulb, which is the first cell. */
    public static Clue slowThermometer(List<Cell> line) {
        return stepwise(
                Clue.of("slowthermometer", "slow thermometer", line),
                "rise or stay level from its bulb",
                (a, b) -> a <= b,
                (a, b) -> "falls from %s to %s".formatted(a, b));
    }

    /** German whispers: neighbours along the line differ by at least half the grid's size, rounded up. */
    public static Clue whispers(Rules grid, List<Cell> line) {
        return whispers(line, (grid.size() + 1) / 2);
    }

    /** Neighbours along the line differ by at least the gap. */
    public static Clue whispers(List<Cell> line, int gap) {
        return stepwise(
                Clue.of("whispers", "whisper line", line),
                "keep neighbours at least " + gap + " apart",
                (a, b) -> Math.abs(a - b) >= gap,
                (a, b) -> "has %s next to %s, which must differ by at least %s".formatted(a, b, gap));
    }

    /** Each digit is in a relation to the next. The first two that are not explain a fault. */
    private static Clue stepwise(Clue line, String words, Relation step, BiFunction<Integer, Integer, String> fault) {
        Condition everyStep =
                machine(line.cells(), 0, (index, last, digit) -> index == 0 || step.holds(last, digit) ? digit : null);
        return line.must(words, everyStep).explainedBy(digits -> {
            int at = 0;
            while (step.holds(digits.get(at), digits.get(at + 1))) {
                at++;
            }
            return fault.apply(digits.get(at), digits.get(at + 1));
        });
    }

    /** The line reads the same both ways. */
    public static Clue palindrome(List<Cell> line) {
        List<Condition> mirrored = IntStream.range(0, line.size() / 2)
                .mapToObj(i -> pair(line.get(i), line.get(line.size() - 1 - i), (a, b) -> a == b))
                .toList();
        return Clue.of("palindrome", "palindrome", line).must("read the same both ways", mirrored);
    }

    /** The digits are a run of consecutive ones, in any order. A cell that the line visits twice counts once. */
    public static Clue renban(List<Cell> line) {
        List<Cell> cells = line.stream().distinct().toList();
        Condition narrow = machine(cells, Range.EMPTY, (index, range, digit) -> {
            Range wider = range.with(digit);
            return wider.width() < cells.size() ? wider : null;
        });
        return Clue.of("renban", "renban line", cells)
                .must("be a run of consecutive digits", List.of(distinct(cells), narrow));
    }

    /** No two digits are equal or consecutive. A cell that the line visits twice counts once. */
    public static Clue nabner(List<Cell> line) {
        List<Cell> cells = line.stream().distinct().toList();
        Condition apart = machine(cells, 0, (index, banned, digit) -> {
            boolean isBanned = (banned & bit(digit)) != 0;
            return isBanned ? null : banned | bit(digit - 1) | bit(digit) | bit(digit + 1);
        });
        return Clue.of("nabner", "nabner line", cells)
                .must("keep all its digits at least 2 apart", List.of(distinct(cells), apart));
    }

    /** A set of digits is a number with a bit for each, which makes a small state. */
    private static int bit(int digit) {
        return 1 << digit;
    }

    /** The inner digits lie strictly between those at the two ends. */
    public static Clue betweenLine(List<Cell> line) {
        Clue clue = Clue.of("betweenline", "between line", line);
        Condition between = machine(endsFirst(line), Range.EMPTY, (index, ends, digit) -> {
            if (index < 2) {
                return ends.with(digit);
            }
            return ends.low() < digit && digit < ends.high() ? ends : null;
        });
        return clue.must("stay strictly between its ends", between);
    }

    /** The ends differ by at least half the grid's size, rounded down. The inner digits lie outside their range. */
    public static Clue lockout(Rules grid, List<Cell> line) {
        if (line.size() < 2) {
            throw new IllegalArgumentException("a lockout line needs two ends");
        }
        int gap = grid.size() / 2;
        Condition lockedOut = machine(endsFirst(line), Range.EMPTY, (index, ends, digit) -> {
            if (index < 2) {
                return index == 0 || ends.with(digit).width() >= gap ? ends.with(digit) : null;
            }
            return digit < ends.low() || digit > ends.high() ? ends : null;
        });
        return Clue.of("lockout", "lockout line", line)
                .must("have ends at least " + gap + " apart and the rest outside their range", lockedOut);
    }

    /** A machine that reads both ends first has only their range to remember. */
    private static List<Cell> endsFirst(List<Cell> line) {
        return Grid.joined(line.subList(line.size() - 1, line.size()), line.subList(0, line.size() - 1));
    }

    /** Any three cells in a row hold a low, a middle and a high digit. There are as many low digits as high ones. */
    public static Clue entropicLine(Rules grid, List<Cell> line) {
        int third = (grid.size() + 1) / 3;
        IntUnaryOperator rank = digit -> {
            if (digit <= third) {
                return LOW;
            }
            return digit > grid.size() - third ? HIGH : MIDDLE;
        };
        return Clue.of("entropicline", "entropic line", line)
                .must("have a low, a middle and a high digit in every three cells", everyThreeDiffer(line, rank));
    }

    /** Any three cells in a row hold digits with three different remainders modulo 3. */
    public static Clue modularLine(List<Cell> line) {
        return Clue.of("modularline", "modular line", line)
                .must("have each remainder modulo 3 in every three cells", everyThreeDiffer(line, digit -> digit % 3));
    }

    private static Condition everyThreeDiffer(List<Cell> line, IntUnaryOperator classOf) {
        return machine(line, LastTwo.NONE, (index, last, digit) -> {
            int next = classOf.applyAsInt(digit);
            return next == last.older() || next == last.newer() ? null : new LastTwo(last.newer(), next);
        });
    }
}

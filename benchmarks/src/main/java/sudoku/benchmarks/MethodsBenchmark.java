package sudoku.benchmarks;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import sudoku.domain.Board;
import sudoku.domain.Method;
import sudoku.domain.Rules;
import sudoku.domain.Verdict;

/** Nanoseconds for all 27 unit verdicts of a 9×9 board. JMH gives each thread its own instance. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class MethodsBenchmark {
    /** Too many for the processor to learn their branches. */
    private static final int BOARDS = 4096;

    private final Rules rules = Rules.classic(9);
    private final byte[][] values = new byte[BOARDS][];
    private final Board[] boards = new Board[BOARDS];
    private final int[][] units = rules.units().stream()
            .map(unit -> unit.cells().stream()
                    .mapToInt(cell -> 9 * cell.row() + cell.column() - 10)
                    .toArray())
            .toArray(int[][]::new);
    private int next;

    /** Makes the boards. */
    public MethodsBenchmark() {
        Generator generator = new Generator();
        for (int i = 0; i < BOARDS; i++) {
            values[i] = generator.mixed();
            boards[i] = Board.of(9, values[i], 0);
        }
    }

    /** The default method. */
    @Benchmark
    public int bitmask() {
        return validUnits(Method.BITMASK.judge(boards[next()], rules));
    }

    /** The other method. */
    @Benchmark
    public int primes() {
        return validUnits(Method.PRIMES.judge(boards[next()], rules));
    }

    /** The baseline: what one would write first. */
    @Benchmark
    public int hashSet() {
        byte[] board = values[next()];
        int valid = 0;
        for (int[] unit : units) {
            Set<Integer> seen = new HashSet<>();
            boolean repeats = false;
            for (int at : unit) {
                repeats |= board[at] != 0 && !seen.add((int) board[at]);
            }
            valid += repeats ? 0 : 1;
        }
        return valid;
    }

    /** Asks which units are broken, since a verdict works that out only then. */
    private static int validUnits(Verdict verdict) {
        return 27 - verdict.brokenUnits().size();
    }

    private int next() {
        next = (next + 1) % BOARDS;
        return next;
    }
}

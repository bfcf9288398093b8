package sudoku.application;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.application.Examples.FOUR;
import static sudoku.application.Examples.SOLVED;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import sudoku.application.BoardSource.Batch;

/** Sources that count their batches, and the check that a stream leaves no thread behind. */
@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class StreamFixture {
    final List<Report> reports = new ArrayList<>();
    final AtomicInteger taken = new AtomicInteger();

    @AfterEach
    void noThreadIsLeft() {
        assertThat(workers()).isZero();
    }

    Summary check(int threads, BoardSource source) {
        return check(threads, source, reports::addAll);
    }

    /** The ports choose the number of threads themselves, so this calls their loop. */
    static Summary check(int threads, BoardSource source, ReportSink sink) {
        Function<Entry, Report> judge = entry -> new SudokuChecker().check((Submission) entry, FOUR);
        return Pipeline.run(Parts.of(source), judge, sink, Summary::of, Summary::plus, threads);
    }

    BoardSource source(int batches, IntFunction<Batch> batch) {
        return () -> taken.incrementAndGet() > batches ? null : batch.apply(taken.get());
    }

    static Batch numbered(int line) {
        return () -> List.of(new Submission(line, SOLVED, null));
    }

    /** Returns when the latch opens or the thread is interrupted. */
    static void await(CountDownLatch latch) {
        try {
            assertThat(latch.await(10, TimeUnit.SECONDS)).isTrue();
        } catch (InterruptedException stopped) {
            // The test goes on from here.
        }
    }

    static long workers() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().equals("sudoku-check"))
                .count();
    }
}

package sudoku.application;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.application.Examples.FOUR;
import static sudoku.application.Examples.INVALID;
import static sudoku.application.Examples.ONE_WAY;
import static sudoku.application.Examples.SOLVED;
import static sudoku.application.Examples.board;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StreamTest extends StreamFixture {
    @Test
    void countsEveryKindOfEntry() {
        List<Entry> entries = new ArrayList<>();
        for (var board : List.of(SOLVED, SOLVED, SOLVED, SOLVED, ONE_WAY, ONE_WAY, ONE_WAY, INVALID, board("1"))) {
            entries.add(new Submission(entries.size() + 1, board, null));
        }
        entries.add(new Unreadable(10, "torn"));

        Summary summary = new SudokuChecker().check(source(3, n -> () -> entries), FOUR, reports::addAll);

        assertThat(summary)
                .isEqualTo(new Summary(21, 12, 9, 3, 6))
                .returns(30L, Summary::boards)
                .returns(9L, Summary::failed);
        assertThat(reports.subList(8, 10))
                .containsExactly(
                        new Unreadable(9, "a 1x1 board does not fit the 4x4 rules"), new Unreadable(10, "torn"))
                .noneMatch(Report::passed);
    }

    @Test
    void solvedBoardsAreCountedAsSolved() {
        assertThat(check(1, source(2, StreamFixture::numbered))).isEqualTo(new Summary(2, 2, 0, 0, 0));
    }

    @Test
    void aPuzzleOfAnotherSizeSpoilsItsOwnBoardAlone() {
        new SudokuChecker()
                .check(
                        source(
                                1,
                                n -> () -> List.of(
                                        new Submission(1, SOLVED, board("1")), new Submission(2, SOLVED, ONE_WAY))),
                        FOUR,
                        reports::addAll);

        assertThat(reports.get(0)).isEqualTo(new Unreadable(1, "a 4x4 board does not fit the 1x1 puzzle"));
        assertThat(reports.get(1).passed()).isTrue();
    }

    @Test
    void anEmptySourceHasEmptyTotals() {
        assertThat(check(2, () -> null)).isEqualTo(Summary.EMPTY);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7})
    void reportsKeepTheSourcesOrderOnAnyNumberOfThreads(int threads) {
        check(threads, source(3000, StreamFixture::numbered));

        assertThat(reports.stream().map(Report::line))
                .isEqualTo(LongStream.rangeClosed(1, 3000).boxed().toList());
        assertThat(taken).hasValue(3001);
    }

    @Test
    void laterBatchesAreReadSideBySideAndStillReportedInOrder() {
        CountDownLatch fourthRead = new CountDownLatch(1);

        check(2, source(4, n -> () -> {
            if (n == 3) {
                await(fourthRead);
            } else if (n == 4) {
                fourthRead.countDown();
            }
            return numbered(n).read();
        }));

        assertThat(reports).extracting(Report::line).containsExactly(1L, 2L, 3L, 4L);
    }

    @Test
    void aSourceOfOneBatchStartsNoThread() {
        Set<Thread> used = ConcurrentHashMap.newKeySet();
        BoardSource oneBatch = source(1, n -> () -> {
            used.add(Thread.currentThread());
            return numbered(n).read();
        });
        ThreadMXBean jvm = ManagementFactory.getThreadMXBean();
        long fewestStarted = Long.MAX_VALUE;

        // The JVM counts its own threads too, and may start one at any time, but not in every round.
        for (int round = 0; round < 5; round++) {
            taken.set(0);
            long before = jvm.getTotalStartedThreadCount();
            check(3, oneBatch);
            fewestStarted = Math.min(fewestStarted, jvm.getTotalStartedThreadCount() - before);
        }

        assertThat(fewestStarted).isZero();
        assertThat(used).containsExactly(Thread.currentThread());
    }

    @Test
    void aLongStreamUsesAsManyThreadsAsWereAskedFor() {
        List<Long> running = new ArrayList<>();

        check(3, source(30, StreamFixture::numbered), batch -> running.add(workers()));

        assertThat(running).contains(3L).allMatch(count -> count <= 3);
    }

    @Test
    void aSourceThatWaitsForEachReportGetsIt() {
        Semaphore answered = new Semaphore(1);
        Set<Thread> sinkThreads = ConcurrentHashMap.newKeySet();
        BoardSource conversation = source(20, n -> {
            answered.acquireUninterruptibly();
            return numbered(n);
        });

        Summary summary = check(3, conversation, batch -> {
            sinkThreads.add(Thread.currentThread());
            answered.release();
        });

        assertThat(summary.passed()).isEqualTo(20);
        assertThat(sinkThreads).containsExactly(Thread.currentThread());
    }
}

package sudoku.application;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.application.BoardSource.Batch;

class StreamFailureTest extends StreamFixture {
    @Test
    void anEndlessSourceRunsOnlyALittleAheadAndStopsWhenTheSinkFails() {
        RuntimeException full = new IllegalStateException("full");

        assertThatThrownBy(() -> check(3, source(Integer.MAX_VALUE, StreamFixture::numbered), batch -> {
                    reports.addAll(batch);
                    assertThat(taken.get() - reports.size()).isLessThanOrEqualTo(7);
                    if (reports.size() == 500) {
                        throw full;
                    }
                }))
                .isSameAs(full);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 50})
    void aFailingSourceIsNotAskedAgainAndLosesNoEarlierReport(int failing) {
        RuntimeException broken = new IllegalStateException("broken");

        assertThatThrownBy(() -> check(3, source(100, n -> {
                    if (n == failing) {
                        throw broken;
                    }
                    return numbered(n);
                })))
                .isSameAs(broken);
        assertThat(reports).hasSize(failing - 1);
        assertThat(taken).hasValue(failing);
    }

    @Test
    void anErrorInABatchReachesTheCaller() {
        Error error = new OutOfMemoryError("none left");

        assertThatThrownBy(() -> check(
                        2,
                        source(
                                100,
                                n -> n != 50
                                        ? numbered(n)
                                        : () -> {
                                            throw error;
                                        })))
                .isSameAs(error);
        assertThat(reports).hasSize(49);
    }

    @Test
    void anInterruptStopsTheWorkersAndWaitsForThem() {
        Thread caller = Thread.currentThread();
        CountDownLatch never = new CountDownLatch(1);
        AtomicInteger tidied = new AtomicInteger();

        assertThatThrownBy(() -> check(
                        1,
                        source(
                                3,
                                n -> n < 3
                                        ? numbered(n)
                                        : () -> {
                                            caller.interrupt();
                                            await(never);
                                            caller.interrupt();
                                            LockSupport.parkNanos(50_000_000);
                                            tidied.incrementAndGet();
                                            return List.of();
                                        })))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(tidied).hasValue(1);
    }

    @Test
    void aCallerThatIsInterruptedStaysSo() {
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> check(1, source(1, StreamFixture::numbered)))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aCheckedExceptionFromAnotherJvmLanguageReachesTheCallerAsACause() {
        IOException broken = new IOException("broken");

        assertThatThrownBy(() -> check(1, source(100, n -> n < 50 ? numbered(n) : undeclared(broken))))
                .cause()
                .isSameAs(broken);
        assertThat(reports).hasSize(49);
    }

    @Test
    void aSourceThatSwallowsTheInterruptDoesNotHoldUpAFailedCheck() {
        CountDownLatch queueIsFull = new CountDownLatch(1);
        BoardSource source = source(100, n -> {
            if (n == 5) {
                queueIsFull.countDown();
                await(new CountDownLatch(1));
            }
            return numbered(n);
        });

        assertThatThrownBy(() -> check(1, source, batch -> {
                    if (batch.get(0).line() == 2) {
                        await(queueIsFull);
                        throw new IllegalStateException("full");
                    }
                }))
                .hasMessage("full");
    }

    @SuppressWarnings("unchecked")
    private static <E extends Exception> Batch undeclared(Exception failure) throws E {
        throw (E) failure;
    }
}

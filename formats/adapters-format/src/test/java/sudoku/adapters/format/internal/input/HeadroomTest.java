package sudoku.adapters.format.internal.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class HeadroomTest {
    private final Headroom forOne = new Headroom(60 << 20);

    @Test
    void aSmallHeapKeepsASecondThreadWaitingUntilTheFirstIsDone() throws Exception {
        FutureTask<String> second = new FutureTask<>(() -> forOne.during(() -> "done"));
        Thread thread = new Thread(second);

        boolean ranAlongside = forOne.during(() -> {
            thread.start();
            while (thread.getState() != Thread.State.WAITING && !second.isDone()) {
                Thread.onSpinWait();
            }
            return second.isDone();
        });

        assertThat(ranAlongside).isFalse();
        assertThat(second.get()).isEqualTo("done");
    }

    @Test
    void workThatFailsGivesItsPlaceBack() {
        assertThatThrownBy(() -> forOne.during(() -> Integer.valueOf("x"))).isInstanceOf(NumberFormatException.class);

        assertThat(forOne.during(() -> "done")).isEqualTo("done");
    }

    @Test
    void anInterruptedThreadStartsNoWork() {
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> forOne.during(() -> "done")).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}

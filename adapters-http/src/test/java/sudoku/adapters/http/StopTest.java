package sudoku.adapters.http;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.http.Client.SOLVED;
import static sudoku.adapters.http.Client.rest;

import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StopTest {
    @RegisterExtension
    final Fixture fixture = new Fixture();

    @Test
    void workThatIgnoresInterruptsHoldsNeitherTheStopNorTheJvm() throws Exception {
        CompletableFuture<Thread> busy = new CompletableFuture<>();
        CompletableFuture<Boolean> released = new CompletableFuture<>();
        HookedChecker stubborn = new HookedChecker(() -> {
            busy.complete(Thread.currentThread());
            released.join();
        });
        Client client = fixture.serve(stubborn, HttpLimits.DEFAULT.withStopTime(Duration.ofMillis(10)));
        try (Socket waiting = client.begin("/check", SOLVED, 0)) {
            Thread thread = busy.join();

            fixture.startClosingServers().get(10, TimeUnit.SECONDS);

            assertThat(rest(waiting)).isEmpty();
            assertThat(thread).matches(Thread::isAlive).matches(Thread::isDaemon);
        } finally {
            released.complete(true);
        }
        busy.join().join(); // or what it logs about its closed exchange would turn up in the next test
    }
}

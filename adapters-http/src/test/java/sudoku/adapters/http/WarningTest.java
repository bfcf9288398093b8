package sudoku.adapters.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WarningTest {
    @RegisterExtension
    final Fixture fixture = new Fixture();

    @Test
    void aBurstIsLoggedAtPowersOfTenAndCountedAfreshAfterAMinute() {
        Warning warning = new Warning("Busy", fixture.nanoTime::get);

        for (int i = 0; i < 999; i++) {
            warning.raise();
        }
        fixture.nanoTime.addAndGet(Duration.ofSeconds(61).toNanos());
        warning.raise();
        warning.raise();

        assertThat(fixture.messages())
                .containsExactly("Busy", "Busy (10 times within a minute)", "Busy (100 times within a minute)", "Busy");
    }
}

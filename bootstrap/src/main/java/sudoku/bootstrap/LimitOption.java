package sudoku.bootstrap;

import java.time.Duration;
import java.util.Locale;
import picocli.CommandLine.Model.OptionSpec;
import sudoku.adapters.http.HttpLimits;

/** The options of {@code serve} that each set one of the {@link HttpLimits}. */
enum LimitOption {
    BOARD_BYTES("The largest body with one board; the default is 1 MiB."),
    BATCH_BYTES("The largest body of a batch; the default is 256 MiB."),
    MEMORY_BYTES("All bodies in memory together; the default is a 32nd of the heap."),
    BATCHES("Batches at once; the default is 4."),
    SEARCHES("Long searches on single boards at once; the default is one for each core."),
    WAITING_SEARCHES("Searches that wait for their turn; the default is 32 for each core, up to 256."),
    REQUESTS("Requests at once; the default is 512."),
    IDLE_SECONDS("How long a request may move no byte; the default is 10."),
    STOP_SECONDS("How long a stop waits for requests in flight; the default is 20.");

    private final String description;

    LimitOption(String description) {
        this.description = description;
    }

    String flag() {
        return "--max-" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    OptionSpec spec() {
        return OptionSpec.builder(flag())
                .paramLabel("N")
                .type(Long.class)
                .description(description)
                .build();
    }

    /** Throws {@link IllegalArgumentException} for a value out of range. */
    HttpLimits set(HttpLimits limits, long value) {
        return switch (this) {
            case BOARD_BYTES -> limits.withBoardBytes(asInt(value));
            case BATCH_BYTES -> limits.withBatchBytes(value);
            case MEMORY_BYTES -> limits.withMemoryBytes(value);
            case BATCHES -> limits.withBatches(asInt(value));
            case SEARCHES -> limits.withSearches(asInt(value));
            case WAITING_SEARCHES -> limits.withWaitingSearches(asInt(value));
            case REQUESTS -> limits.withRequests(asInt(value));
            case IDLE_SECONDS -> limits.withIdleTime(Duration.ofSeconds(asInt(value)));
            case STOP_SECONDS -> limits.withStopTime(Duration.ofSeconds(asInt(value)));
        };
    }

    private static int asInt(long value) {
        if (value != (int) value) {
            throw new IllegalArgumentException("the range is 1 to " + Integer.MAX_VALUE);
        }
        return (int) value;
    }
}

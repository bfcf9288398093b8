package sudoku.adapters.binary;

import java.util.function.LongConsumer;

/** Counts the heap that a workbook holds, and asks the host before it holds more. For one thread at a time. */
final class Memory {
    /** The host is asked for this much beyond the need, so that it is not asked for every small thing. */
    private static final int STEP = 256 << 10;

    private final LongConsumer host;
    private long held;
    private long reserved;

    Memory(LongConsumer host) {
        this.host = host;
    }

    void hold(long bytes) throws Refusal {
        held += bytes;
        Limit.HELD.check(held);
        if (held > reserved) {
            host.accept(held + STEP - reserved);
            reserved = held + STEP;
        }
    }

    /** What is freed stays reserved, for the next sheet. */
    void free(long bytes) {
        held -= bytes;
    }

    long held() {
        return held;
    }
}

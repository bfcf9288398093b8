package sudoku.adapters.format.internal.input;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A record that has been cut from its input. Whatever is costly about it is left to the thread that reads it.
 *
 * @param id the text that names it, if it has any and pairing needs it
 */
record PendingRecord(@Nullable String id, Supplier<InputRecord> reading) {
    InputRecord read() {
        return reading.get();
    }
}

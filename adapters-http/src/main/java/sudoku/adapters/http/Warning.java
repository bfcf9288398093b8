package sudoku.adapters.http;

import java.lang.System.Logger.Level;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * A warning that clients can cause at any rate. Within a minute, only its 1st, 10th, 100th and so on is logged, which
 * shows the size of a burst without flooding the log. Thread-safe.
 */
final class Warning {
    private static final long MINUTE = TimeUnit.MINUTES.toNanos(1);

    private final String message;
    private final LongSupplier nanoTime;
    private long firstAt;
    private long count;
    private long nextLogged = 1;

    Warning(String message) {
        this(message, System::nanoTime);
    }

    Warning(String message, LongSupplier nanoTime) {
        this.message = message;
        this.nanoTime = nanoTime;
    }

    void raise() {
        long times;
        synchronized (this) {
            long now = nanoTime.getAsLong();
            if (count == 0 || now - firstAt > MINUTE) {
                firstAt = now;
                count = 0;
                nextLogged = 1;
            }
            times = ++count;
            if (times < nextLogged) {
                return;
            }
            nextLogged *= 10;
        }
        System.getLogger(Warning.class.getPackageName())
                .log(Level.WARNING, times == 1 ? message : message + " (" + times + " times within a minute)");
    }
}

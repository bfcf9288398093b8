package sudoku.application;

import java.util.List;

/**
 * The driven port that takes the reports. It is called only on the thread that called the driving port.
 *
 * @param <T> a report
 */
@FunctionalInterface
public interface Sink<T> {
    /** Takes the reports of one batch, in order. The next batch may be slow to arrive, so write these out now. */
    void accept(List<T> reports);
}

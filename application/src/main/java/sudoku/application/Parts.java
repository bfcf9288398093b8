package sudoku.application;

import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One whole input, as a series of sources: a workbook has one for each sheet, and a text has just one. It is called
 * only on the thread that called the driving port.
 *
 * @param <T> what is checked or graded
 */
@FunctionalInterface
public interface Parts<T> {
    /** The next part, or null at the end. The part before it is not used after this call. */
    @Nullable
    Source<T> next();

    /** An input that has one part. */
    static <T> Parts<T> of(Source<T> only) {
        Iterator<Source<T>> parts = List.of(only).iterator();
        return () -> parts.hasNext() ? parts.next() : null;
    }
}

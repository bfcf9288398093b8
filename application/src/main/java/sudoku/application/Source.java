package sudoku.application;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The driven port that supplies the work, in batches. It is called by one thread at a time, but not always by the
 * caller's: a source that waits, such as a pipe, must not hold up the reports on what it has supplied already.
 *
 * @param <T> what is checked or graded
 */
@FunctionalInterface
public interface Source<T> {
    /**
     * The next batch, or null at the end. Hand over what is at hand rather than wait for more, so that a slow
     * producer gets its reports; a thousand boards make a good batch. A call that waits should end when its thread is
     * interrupted, since a check that has failed cannot return until that call does.
     */
    @Nullable
    Batch<T> next();

    /** Items that have been taken from the source, but need not be parsed yet. */
    @FunctionalInterface
    interface Batch<T> {
        /** Called once, perhaps while other batches are read on other threads: costly parsing belongs here. */
        List<? extends T> read();
    }
}

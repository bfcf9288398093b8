package sudoku.application;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The driven port that supplies entries which each bring their own criteria, as variant puzzles and replies of mixed
 * sizes do. It is called just as a {@link BoardSource} is.
 *
 * @param <C> {@link BoardCase} or {@link AttemptCase}
 */
@FunctionalInterface
public interface CaseSource<C> {
    /** The next batch, or null at the end. */
    @Nullable
    Batch<C> next();

    /** Cases that have been taken from the source, but need not be parsed yet. */
    @FunctionalInterface
    interface Batch<C> {
        /** Called once, perhaps while other batches are read on other threads: costly parsing belongs here. */
        List<C> read();
    }
}

package sudoku.application;

import org.jspecify.annotations.Nullable;

/** A {@link Source} of boards that are all held to the same criteria. */
@FunctionalInterface
public interface BoardSource extends Source<Entry> {
    @Override
    @Nullable
    Batch next();

    /** A batch of boards. */
    @FunctionalInterface
    interface Batch extends Source.Batch<Entry> {}
}

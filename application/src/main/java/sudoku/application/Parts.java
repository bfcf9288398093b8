package sudoku.application;

import org.jspecify.annotations.Nullable;

/**
 * The driven port that supplies one whole input, part by part: a workbook has a part for each sheet, and a text has
 * just one. It is called only on the thread that called the driving port.
 *
 * @param <C> {@link BoardCase} or {@link AttemptCase}
 */
@FunctionalInterface
public interface Parts<C> {
    /** The next part, or null at the end. The part before it is not used after this call. */
    @Nullable
    CaseSource<C> next();
}

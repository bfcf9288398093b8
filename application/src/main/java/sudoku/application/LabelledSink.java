package sudoku.application;

import java.util.List;

/**
 * The driven port that takes reports with their labels. It is called only on the thread that asked for the check.
 *
 * @param <L> the type of the label
 */
@FunctionalInterface
public interface LabelledSink<L> {
    /** Takes the reports of one batch, in order. The next batch may be slow to arrive, so write these out now. */
    void accept(List<LabelledReport<L>> reports);
}

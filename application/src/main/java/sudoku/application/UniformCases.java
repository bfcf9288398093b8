package sudoku.application;

import org.jspecify.annotations.Nullable;

/**
 * Cases that all have one label and the same criteria, as the boards of a plain file do. They are checked as a stream,
 * with no object for each case. As thread-safe as its boards are.
 *
 * @param <L> the type of the label
 * @param label the label of every case
 * @param boards the entries
 * @param criteria what every board is held to
 */
public record UniformCases<L>(L label, BoardSource boards, Criteria criteria) implements CaseSource<BoardCase<L>> {
    @Override
    public @Nullable Batch<BoardCase<L>> next() {
        BoardSource.Batch batch = boards.next();
        if (batch == null) {
            return null;
        }
        return () -> batch.read().stream()
                .map(entry -> new BoardCase<>(label, entry, criteria))
                .toList();
    }
}

package sudoku.application.pairing;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sudoku.application.RefusedException;
import sudoku.application.Unreadable;

/** The {@link Pairing} by order. */
final class PuzzleQueue<D> implements Pairing<D> {
    private final Supplier<@Nullable Puzzle<D>> source;
    private final Deque<Puzzle<D>> waiting = new ArrayDeque<>();
    private final @Nullable Puzzle<D> only;
    private boolean ended;
    private long used;
    private boolean outOfStep;

    PuzzleQueue(Supplier<@Nullable Puzzle<D>> source) {
        this.source = source;
        boolean several = has(2);
        RefusedException.requireBoards(waiting.size());
        only = several ? null : waiting.remove();
        if (only != null && only.entry() instanceof Unreadable fault) {
            throw new RefusedException(fault.error());
        }
    }

    @Override
    public Puzzle<D> puzzleFor(@Nullable String id) {
        if (only != null) {
            return only;
        }
        if (outOfStep) {
            return Puzzle.missing("its puzzle cannot be told, as boards before it are lost");
        }
        if (!has(1)) {
            return Puzzle.missing("no puzzle is left for this board: there are only " + used);
        }
        used++;
        Puzzle<D> next = waiting.remove();
        if (id != null && next.id() != null && !id.equals(next.id())) {
            answersWereLost();
            throw new RefusedException("its id is %s, but the puzzle in its place, on line %s, has the id %s"
                    .formatted(PuzzleIndex.quoted(id), next.entry().line(), PuzzleIndex.quoted(next.id())));
        }
        return next.forAnswer();
    }

    @Override
    public boolean needsOrder() {
        return only == null;
    }

    @Override
    public void answersWereLost() {
        outOfStep = true;
    }

    @Override
    public Optional<Unreadable> leftOver() {
        if (outOfStep || !has(1)) {
            return Optional.empty();
        }
        long line = waiting.element().entry().line();
        String boards = used + (used == 1 ? " board" : " boards");
        return Optional.of(new Unreadable(
                line, "more puzzles than the " + boards + "; the first one left over is on line " + line));
    }

    private boolean has(int count) {
        while (waiting.size() < count && !ended) {
            Puzzle<D> next = source.get();
            if (next == null) {
                ended = true;
            } else {
                waiting.add(next);
            }
        }
        return waiting.size() >= count;
    }
}

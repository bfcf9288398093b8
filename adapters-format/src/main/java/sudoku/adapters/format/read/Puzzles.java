package sudoku.adapters.format.read;

import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.application.BoardSource.Batch;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.domain.Board;

/**
 * Puzzles that come apart from their answers: one for all boards, or one for each in order, across any number of
 * inputs. For one thread at a time. The caller closes the stream.
 */
public final class Puzzles {
    private final BoardReader reader;
    private final Deque<Entry> waiting = new ArrayDeque<>();
    private final @Nullable Entry only;
    private long used;
    private boolean outOfStep;

    /**
     * Reads as far as the second puzzle.
     *
     * @throws InputException if there is no puzzle, or the only one is unreadable
     */
    public Puzzles(InputStream in, CheckOptions options) {
        reader = BoardReader.open(in, options.forPuzzles(), null);
        only = has(2) ? null : waiting.poll();
        if (only instanceof Unreadable unreadable) {
            throw new InputException(unreadable.error());
        }
    }

    /** For an input of answers that is lost, whole or in part. If each board has its own puzzle, later ones get none. */
    public void loseStep() {
        outOfStep = true;
    }

    /** Once all boards have been read: the error, at the first puzzle left over, if there are more puzzles. */
    public Optional<Unreadable> leftOver() {
        if (only != null || outOfStep || !has(1)) {
            return Optional.empty();
        }
        long line = waiting.element().line();
        return Optional.of(new Unreadable(
                line,
                "more puzzles than the %s; the first one left over is on line %s"
                        .formatted(Notation.count(used, "board"), line)));
    }

    Batch attachTo(Batch answers) {
        Entry shared = only;
        if (shared != null) {
            return () ->
                    answers.read().stream().map(answer -> pair(answer, shared)).toList();
        }
        // The next batch's puzzles start where this one's end, so its answers must be counted now.
        List<Entry> pairs = answers.read().stream().map(this::pairWithNext).toList();
        return () -> pairs;
    }

    private Entry pairWithNext(Entry answer) {
        if (outOfStep) {
            return answer instanceof Unreadable
                    ? answer
                    : new Unreadable(answer.line(), "its puzzle cannot be told, as boards before it are lost");
        }
        if (!has(1)) {
            return new Unreadable(answer.line(), "no puzzle is left for this board: there are only " + used);
        }
        used++;
        return pair(answer, waiting.remove());
    }

    private static Entry pair(Entry answer, Entry puzzle) {
        if (!(answer instanceof Submission submission)) {
            return answer;
        }
        if (puzzle instanceof Submission readable) {
            // From a table of puzzles and solutions, it is the puzzles that are wanted.
            Board givens = readable.puzzle() != null ? readable.puzzle() : readable.board();
            return new Submission(answer.line(), submission.board(), givens);
        }
        return new Unreadable(
                answer.line(), "its puzzle on line " + puzzle.line() + ": " + ((Unreadable) puzzle).error());
    }

    private boolean has(int count) {
        while (waiting.size() < count) {
            Batch batch = reader.next();
            if (batch == null) {
                return false;
            }
            waiting.addAll(batch.read());
        }
        return true;
    }
}

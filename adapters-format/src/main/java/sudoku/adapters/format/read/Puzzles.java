package sudoku.adapters.format.read;

import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import sudoku.adapters.format.internal.input.Input;
import sudoku.adapters.format.internal.input.PuzzleQueue;
import sudoku.application.Unreadable;

/**
 * Puzzles that come apart from their answers: one for all boards, or one for each in order, across any number of
 * inputs. For one thread at a time. The caller closes the stream.
 */
public final class Puzzles {
    final PuzzleQueue queue;

    /**
     * Reads as far as the second puzzle.
     *
     * @throws InputException if there is no puzzle, or the only one is unreadable
     */
    public Puzzles(InputStream in, CheckOptions options) {
        queue = InputException.translating(
                () -> new PuzzleQueue(new Input(in, List.of(), options.options.forPuzzles())));
    }

    /** For an input of answers that is lost, whole or in part. If each board has its own puzzle, later ones get none. */
    public void loseStep() {
        queue.loseStep();
    }

    /** Once all boards have been read: the error, at the first puzzle left over, if there are more puzzles. */
    public Optional<Unreadable> leftOver() {
        return queue.leftOver();
    }
}

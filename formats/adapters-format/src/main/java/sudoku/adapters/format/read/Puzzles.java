package sudoku.adapters.format.read;

import java.io.InputStream;
import java.util.Optional;
import sudoku.adapters.format.internal.input.PuzzleInput;
import sudoku.application.Unreadable;

/**
 * Puzzles that come apart from their answers: one for all boards, or one for each in order, across any number of
 * inputs. For one thread at a time. The caller closes the stream.
 */
public final class Puzzles {
    final PuzzleInput input;

    /**
     * Reads as far as the second puzzle.
     *
     * @throws InputException if there is no puzzle, or the only one is unreadable
     */
    public Puzzles(InputStream in, CheckOptions options) {
        input = InputException.translating(() -> new PuzzleInput(in, options.reading, options.setup));
    }

    /** For an input of answers that is lost, whole or in part. If each board has its own puzzle, later ones get none. */
    public void loseStep() {
        input.pairing().loseStep();
    }

    /** Once all boards have been read: the error, at the first puzzle left over, if there are more puzzles. */
    public Optional<Unreadable> leftOver() {
        return input.pairing().leftOver();
    }
}

package sudoku.adapters.format.internal.input;

import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.options.Reading;
import sudoku.application.Entry;
import sudoku.application.Pairing;
import sudoku.application.Puzzle;
import sudoku.application.RefusedException;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.boardtext.BoardText;
import sudoku.boardtext.Content;
import sudoku.boardtext.Finding;

/** An input of puzzles that come apart from their answers, which it hands to the core's pairing one by one. */
public final class PuzzleInput implements AutoCloseable {
    private final Input input;
    private final Deque<Puzzle<Void>> parsed = new ArrayDeque<>();
    private final int firstSize;
    private final Pairing<Void> pairing;
    private @Nullable Section section;

    /**
     * @param reading how the answers are read
     * @throws RefusedException if the puzzles cannot be read or paired
     */
    public PuzzleInput(InputStream in, Reading reading, Setup setup) {
        input = new Input("puzzle", in, reading.forPuzzles(), setup, true);
        firstSize = input.size();
        section = input.next();
        try {
            pairing = reading.join() == null ? Pairing.inOrder(this::next) : Pairing.byId(this::next);
        } catch (RuntimeException refused) {
            input.close();
            throw refused;
        }
    }

    public Pairing<Void> pairing() {
        return pairing;
    }

    public int firstSize() {
        return firstSize;
    }

    @Override
    public void close() {
        input.close();
    }

    private @Nullable Puzzle<Void> next() {
        while (parsed.isEmpty() && section != null) {
            Section own = section;
            BoardText.Batch batch = own.next();
            if (batch == null) {
                section = input.next();
            } else {
                batch.readInto(finding -> parsed.add(new Puzzle<>(givens(finding), own.kept.id(finding), null)));
            }
        }
        return parsed.poll();
    }

    /** From a table of puzzles and solutions, it is the puzzles that are wanted. */
    private static Entry givens(Finding finding) {
        Content puzzle = Objects.requireNonNullElse(finding.puzzle(), finding.board());
        return puzzle instanceof Content.Whole whole
                ? new Submission(finding.line(), whole.board(), null)
                : new Unreadable(finding.line(), Cases.cause(puzzle));
    }
}

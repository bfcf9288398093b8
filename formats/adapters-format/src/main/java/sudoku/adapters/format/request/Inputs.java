package sudoku.adapters.format.request;

import java.io.InputStream;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.input.Input;
import sudoku.adapters.format.internal.input.PuzzleInput;
import sudoku.adapters.format.internal.input.Section;
import sudoku.adapters.format.internal.input.Setup;
import sudoku.adapters.format.internal.options.Reading;
import sudoku.application.Parts;
import sudoku.application.RefusedException;
import sudoku.application.Source;
import sudoku.application.Unreadable;

/**
 * The inputs of one request, one after another, and the puzzles that they answer if those have an input of their own.
 * For one thread at a time. The caller closes its streams; closing this frees what the formats took, such as temporary
 * files.
 *
 * @param <C> what the request's port takes for each record
 */
public final class Inputs<C> implements AutoCloseable {
    private final Reading reading;
    private final Setup setup;
    private final Function<Section, Source<C>> cases;
    private @Nullable PuzzleInput puzzles;
    private @Nullable Input current;
    private long skippedBefore;

    Inputs(Reading reading, Setup setup, Function<Section, Source<C>> cases) {
        this.reading = reading;
        this.setup = setup;
        this.cases = cases;
    }

    /**
     * Takes the puzzles that the boards of all inputs answer. It comes before the first input is opened.
     *
     * @throws RefusedException if they cannot be read or paired
     */
    public void readPuzzles(InputStream in) {
        puzzles = new PuzzleInput(in, reading, setup);
    }

    /**
     * Opens the next input, in any format, as the source that the port takes. The one before it is not used again.
     *
     * @param source what its reports call it
     * @throws RefusedException if its head shows that it cannot be read, or that the options do not fit it
     */
    public Parts<C> open(String source, InputStream in) {
        return open(source, in, reading);
    }

    /** The same for a pipe, whose producer may wait for the report on each line before it writes the next. */
    public Parts<C> openPipe(String source, InputStream in) {
        return open(source, in, reading.overPipe());
    }

    private Parts<C> open(String source, InputStream in, Reading how) {
        closeCurrent();
        Reading ofBoards = puzzles == null ? how : puzzles.forAnswers(how);
        Input input = new Input(source, in, ofBoards, setup, puzzles != null);
        current = input;
        return () -> {
            Section section = input.next();
            if (section != null && puzzles != null) {
                puzzles.setFor(section);
            }
            return section == null ? null : cases.apply(section);
        };
    }

    /** An input that has nothing but one fault, for a mistake that shows when it is too late to refuse. */
    public Parts<C> ofFault(String source, Unreadable fault) {
        return Parts.of(cases.apply(Section.ofFault(source, fault, reading, setup)));
    }

    /** For an input that is lost, whole or in part: if order pairs them, later boards cannot be told their puzzles. */
    public void inputWasLost() {
        if (puzzles != null) {
            puzzles.pairing().answersWereLost();
        }
    }

    /** After the last input: the error, if order pairs them and there are more puzzles than boards. */
    public Optional<Unreadable> leftOverPuzzle() {
        return puzzles == null ? Optional.empty() : puzzles.pairing().leftOver();
    }

    /** After the last input: how many puzzles have no board, if ids pair them. That is no error. */
    public long unansweredPuzzles() {
        return puzzles == null ? 0 : puzzles.pairing().unanswered();
    }

    /** The empty lines, frames, headers, comments and prose in all that has been read. */
    public long skippedLines() {
        return skippedBefore + (current == null ? 0 : current.skippedLines());
    }

    @Override
    public void close() {
        try {
            closeCurrent();
        } finally {
            if (puzzles != null) {
                puzzles.close();
            }
        }
    }

    private void closeCurrent() {
        Input done = current;
        current = null;
        if (done != null) {
            skippedBefore += done.skippedLines();
            done.close();
        }
    }
}

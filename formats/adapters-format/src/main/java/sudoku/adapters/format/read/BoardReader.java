package sudoku.adapters.format.read;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.internal.input.Cases;
import sudoku.adapters.format.internal.input.Input;
import sudoku.adapters.format.internal.input.Place;
import sudoku.adapters.format.internal.input.Section;
import sudoku.adapters.format.internal.input.Setup;
import sudoku.adapters.format.internal.options.Judging;
import sudoku.adapters.format.internal.options.Reading;
import sudoku.application.BoardCase;
import sudoku.application.BoardSource;
import sudoku.application.Criteria;
import sudoku.application.Entry;
import sudoku.application.RefusedException;
import sudoku.application.Source;
import sudoku.application.Summary;
import sudoku.application.Unreadable;
import sudoku.boardtext.BoardText;
import sudoku.boardtext.TextOptions.Purpose;

/**
 * The boards of one text, in whatever layout, encoding and size its head shows. For one thread at a time.
 *
 * <p>Nothing meant as a board is dropped: a damaged one is an {@link Unreadable} entry, and so is the place where an
 * input breaks off. The caller closes the stream.
 */
public final class BoardReader implements BoardSource {

    private final Section section;
    private final Source<BoardCase<Origin>> cases;

    private BoardReader(Section section) {
        this.section = section;
        this.cases = Cases.toCheck(section);
    }

    /**
     * Looks at the head of an input, with the default options.
     *
     * @throws InputException if it cannot be read, or holds no board
     */
    public static BoardReader open(InputStream in) {
        return open(in, Map.of());
    }

    /**
     * Looks at the head of an input.
     *
     * @param options how to read and judge it, by the names of the command line
     * @throws InputException if it cannot be read, holds no board, or does not fit the options
     */
    public static BoardReader open(InputStream in, Map<String, String> options) {
        return InputException.translating(() -> {
            Judging judging = new Judging(options);
            Reading reading = Reading.of(Purpose.BOARDS, options.getOrDefault("format", ""), judging, options);
            Section section =
                    new Input("", in, reading, new Setup(judging, List.of(), Allowance.UNLIMITED), false).next();
            RefusedException.requireBoards(section == null ? 0 : 1);
            return new BoardReader(requireNonNull(section));
        });
    }

    /**
     * Why an input is refused whose boards seem to count from 0, or empty if their zeros are blanks. It holds a format
     * that reads its own boards to the rule for text.
     *
     * @param firstBoards the cells of each as they are written, with −1 for a blank that is no 0
     */
    public static Optional<String> refusalForZeros(List<int[]> firstBoards, int size) {
        return BoardText.refusalForZeros(firstBoards, size);
    }

    /** The options' criteria for boards of this input's size. */
    public Criteria criteria() {
        return section.criteria();
    }

    /** How this input writes the values from 1 to n. */
    public List<String> symbols() {
        return section.heading().symbols().apply(section.heading().size());
    }

    /**
     * The summary of this input's check.
     *
     * @throws InputException if it counts no board, which must not pass for success
     */
    public Summary requireAny(Summary summary) {
        return InputException.translating(() -> {
            RefusedException.requireBoards(summary.boards());
            return summary;
        });
    }

    @Override
    public @Nullable Batch next() {
        Source.Batch<BoardCase<Origin>> batch = cases.next();
        return batch == null
                ? null
                : () -> batch.read().stream().map(BoardReader::entryOf).toList();
    }

    private static Entry entryOf(BoardCase<Origin> board) {
        return Place.of(board.label()).variant() == null
                ? board.entry()
                : new Unreadable(
                        board.entry().line(),
                        "a variant puzzle has rules of its own, but a BoardReader has one set"
                                + " for all boards; read it with a CheckRequest");
    }
}

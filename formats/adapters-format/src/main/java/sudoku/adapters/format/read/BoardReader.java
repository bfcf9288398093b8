package sudoku.adapters.format.read;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.format.internal.input.Cases;
import sudoku.adapters.format.internal.input.Input;
import sudoku.adapters.format.internal.input.Section;
import sudoku.adapters.format.internal.input.Setup;
import sudoku.adapters.format.internal.options.Judging;
import sudoku.adapters.format.internal.options.Reading;
import sudoku.application.BoardSource;
import sudoku.application.Criteria;
import sudoku.application.RefusedException;
import sudoku.application.Summary;
import sudoku.application.Unreadable;
import sudoku.boardtext.TextOptions.Purpose;

/**
 * The boards of one text, in whatever layout, encoding and size its head shows. For one thread at a time.
 *
 * <p>Nothing meant as a board is dropped: a damaged one is an {@link Unreadable} entry, and so is the place where an
 * input breaks off. The caller closes the stream.
 */
public final class BoardReader implements BoardSource {

    private final Section section;
    private final BoardSource boards;

    private BoardReader(Section section) {
        this.section = section;
        this.boards = Cases.boards(section);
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
     * @throws InputException if it cannot be read, holds no board, does not fit the options, or holds variant puzzles
     */
    public static BoardReader open(InputStream in, Map<String, String> options) {
        return InputException.translating(() -> {
            Judging judging = new Judging(options);
            Reading reading = Reading.of(Purpose.BOARDS, options.getOrDefault("format", ""), judging, options);
            Section section =
                    new Input("", in, reading, new Setup(judging, List.of(), Allowance.UNLIMITED), false).next();
            RefusedException.requireBoards(section == null ? 0 : 1);
            if (requireNonNull(section).hasVariants()) {
                throw new RefusedException("variant puzzles have rules of their own, but a BoardReader has one set"
                        + " for all boards; read them with a CheckRequest");
            }
            return new BoardReader(section);
        });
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
        return boards.next();
    }
}

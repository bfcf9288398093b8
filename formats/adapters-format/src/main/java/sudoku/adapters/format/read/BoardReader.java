package sudoku.adapters.format.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.input.Cases;
import sudoku.adapters.format.internal.input.Decoding;
import sudoku.adapters.format.internal.input.Input;
import sudoku.adapters.format.internal.input.Section;
import sudoku.adapters.format.internal.options.Reading;
import sudoku.application.BoardSource;
import sudoku.application.Criteria;
import sudoku.application.RefusedException;
import sudoku.application.Summary;
import sudoku.application.Unreadable;

/**
 * The boards of one text, in whatever layout, encoding and size its head shows. For one thread at a time.
 *
 * <p>Nothing meant as a board is dropped: a damaged one is an {@link Unreadable} entry, and so is the place where an
 * input breaks off. The caller closes the stream.
 */
public final class BoardReader implements BoardSource {
    private static final int SHORT_BYTES = 1 << 20;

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
        return open(in, CheckOptions.parse(Map.of()), null);
    }

    /**
     * Looks at the head of an input.
     *
     * @param puzzles the puzzles that its boards answer, if they come separately
     * @throws InputException if it cannot be read, holds no board, does not fit the options, or is or answers f-puzzles
     *     documents
     */
    public static BoardReader open(InputStream in, CheckOptions options, @Nullable Puzzles puzzles) {
        return InputException.translating(() -> {
            Reading reading = puzzles == null ? options.reading : puzzles.input.forAnswers(options.reading);
            Section section = new Input("", in, reading, options.setup, puzzles != null).next();
            RefusedException.requireBoards(section == null ? 0 : 1);
            if (requireNonNull(section).hasVariants()) {
                throw new RefusedException("f-puzzles documents have rules of their own, but a BoardReader has one set"
                        + " for all boards; read them with a CheckRequest");
            }
            if (puzzles != null) {
                puzzles.input.setFor(section);
            }
            return new BoardReader(section);
        });
    }

    /** Whether a text is meant as a board, even a damaged one, and not as the name of a file. */
    public static boolean looksLikeBoard(String text, CheckOptions options) {
        return options.reading.looksLikeBoard(text);
    }

    /**
     * The text of an input that is no more than a board in length, in any of the encodings that boards come in.
     *
     * @throws InputException if it is longer than 1 MiB
     */
    public static String shortText(InputStream in) throws IOException {
        byte[] bytes = Decoding.asUtf8(Decoding.inflated(in)).readNBytes(SHORT_BYTES + 1);
        if (bytes.length > SHORT_BYTES) {
            throw new InputException("longer than 1 MiB");
        }
        return new String(bytes, UTF_8);
    }

    /**
     * Whether an input has more than so many bytes once gzip is undone. It reads from the stream and leaves it open.
     * Damage is left for {@link #open} to report.
     */
    public static boolean inflatesPast(InputStream in, long limit) {
        try {
            PushbackInputStream start = new PushbackInputStream(in, 2);
            if (!Decoding.isGzip(start)) {
                return false;
            }
            InputStream inflated = Decoding.inflated(start);
            byte[] discarded = new byte[64 * 1024];
            long total = 0;
            for (int read = 0; read >= 0 && total <= limit; read = inflated.read(discarded)) {
                total += read;
            }
            return total > limit;
        } catch (IOException damaged) {
            return false;
        }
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

    /** Empty lines, frames, headers, comments and prose. Final once every batch has been read. */
    public long skippedLines() {
        return section.skippedLines();
    }

    @Override
    public @Nullable Batch next() {
        return boards.next();
    }
}

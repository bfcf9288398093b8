package sudoku.adapters.format.read;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;
import sudoku.application.BoardSource;
import sudoku.application.Criteria;
import sudoku.application.Summary;
import sudoku.application.Unreadable;

/**
 * The boards of one input, in whatever layout, encoding and size its head shows. For one thread at a time.
 *
 * <p>Nothing meant as a board is dropped: a damaged one is an {@link Unreadable} entry, and so is the place where an
 * input breaks off. The caller closes the stream.
 */
public final class BoardReader implements BoardSource {
    private static final int BATCH = 4096;

    /** Searches are slow and uneven, so small batches keep all cores busy and the reports flowing. */
    private static final int SEARCH_BATCH = 16;

    private final Mechanism mechanism;
    private final Criteria criteria;
    private final int batch;
    private final long linesBefore;
    private @Nullable Puzzles puzzles;
    private boolean ended;

    private BoardReader(Lines lines, CheckOptions options) throws IOException {
        mechanism = Layouts.choose(lines, options);
        linesBefore = mechanism instanceof GridSource ? 0 : lines.nextLine() - 1;
        criteria = options.criteria(mechanism.notation().size);
        batch = options.searches() ? SEARCH_BATCH : BATCH;
    }

    /**
     * Looks at the head of an input.
     *
     * @param puzzles the puzzles that its boards answer, if they come separately
     * @throws InputException if it cannot be read, holds no board, or does not fit the options
     */
    public static BoardReader open(InputStream in, CheckOptions options, @Nullable Puzzles puzzles) {
        try {
            Lines lines = new Lines(Encodings.asUtf8(in));
            BoardReader reader = new BoardReader(lines, puzzles == null ? options : options.forAnswers());
            reader.puzzles = puzzles;
            return reader;
        } catch (IOException e) {
            throw new InputException(describe(e));
        }
    }

    /** Whether a text is meant as a board, even a damaged one, and not as the name of a file. */
    public static boolean looksLikeBoard(String text, CheckOptions options) {
        if (text.length() < 80 && text.matches(".*\\.[a-z]{2,5}")) {
            return false;
        }
        return text.matches("(?s)\\s*[\\[{].*")
                || Draft.of(text, Prose.before(options)).cells() >= 12;
    }

    /**
     * The text of an input that is no more than a board in length, in any of the encodings that boards come in.
     *
     * @throws InputException if it is longer than 1 MiB
     */
    public static String shortText(InputStream in) throws IOException {
        byte[] bytes = Encodings.asUtf8(in).readNBytes(Lines.MAX_LINE_BYTES + 1);
        if (bytes.length > Lines.MAX_LINE_BYTES) {
            throw new InputException("longer than 1 MiB");
        }
        return new String(bytes, StandardCharsets.UTF_8);
    }

    /**
     * Whether an input has more than so many bytes once gzip is undone. It reads from the stream and leaves it open.
     * Damage is left for {@link #open} to report.
     */
    public static boolean inflatesPast(InputStream in, long limit) {
        try {
            InputStream inflated = Encodings.inflated(in);
            if (!(inflated instanceof Gzip)) {
                return false;
            }
            try (inflated) {
                byte[] discarded = new byte[Lines.HEAD_BYTES];
                long total = 0;
                for (int read = 0; read >= 0 && total <= limit; read = inflated.read(discarded)) {
                    total += read;
                }
                return total > limit;
            }
        } catch (IOException damaged) {
            return false;
        }
    }

    /** The options' criteria for boards of this input's size. */
    public Criteria criteria() {
        return criteria;
    }

    /** How this input writes the values from 1 to n. */
    public List<String> symbols() {
        return mechanism.notation().alphabet.symbols;
    }

    /**
     * The summary of this input's check.
     *
     * @throws InputException if it counts no board, which must not pass for success
     */
    public Summary requireAny(Summary summary) {
        if (summary.boards() == 0) {
            throw Layouts.noBoard();
        }
        return summary;
    }

    /** Empty lines, frames, headers, comments and prose. Final once every batch has been read. */
    public long skippedLines() {
        return linesBefore + mechanism.skippedLines();
    }

    @Override
    public @Nullable Batch next() {
        Batch boards = nextBoards();
        return boards == null || puzzles == null ? boards : puzzles.attachTo(boards);
    }

    private @Nullable Batch nextBoards() {
        try {
            return ended ? null : mechanism.next(batch);
        } catch (IOException | InputException broken) {
            ended = true;
            if (puzzles != null) {
                puzzles.loseStep();
            }
            Unreadable last = new Unreadable(mechanism.line(), describe(broken) + "; reading stops here");
            return () -> List.of(last);
        }
    }

    private static String describe(Exception failure) {
        if (failure instanceof EOFException) {
            return "broken gzip: it is cut short";
        }
        return (failure instanceof ZipException ? "broken gzip: " : "") + failure.getMessage();
    }
}

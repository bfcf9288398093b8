package sudoku.boardtext;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.Alphabet;
import sudoku.boardtext.internal.cells.CellScanner;
import sudoku.boardtext.internal.cells.ForeignLinks;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.cells.Thresholds;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.Framer;
import sudoku.boardtext.internal.dialect.RuleWords;
import sudoku.boardtext.internal.sniff.CountingFromZero;
import sudoku.boardtext.internal.sniff.Framers;
import sudoku.boardtext.internal.sniff.Sniffer;
import sudoku.boardtext.internal.text.Lines;
import sudoku.boardtext.internal.text.PlainText;
import sudoku.boardtext.internal.text.Separators;
import sudoku.boardtext.internal.text.Span;

/**
 * The boards of one text, in the layout, size and alphabet that its head shows. For one thread at a time, though its
 * batches may be read on others. The caller closes the stream.
 *
 * <p>Nothing meant as a board is dropped: a damaged one is a {@link Finding} too. The message of every exception is
 * for the user.
 */
public final class BoardText implements Closeable {
    /** Findings that have been cut from the text, but not parsed yet. */
    @FunctionalInterface
    public interface Batch {
        /** Called once, perhaps while other batches are read on other threads. */
        void readInto(FindingSink findings);

        /** Whether the text so far seems to have a {@link Content.Document}, which may be in this batch. */
        default boolean mayHoldDocuments() {
            return false;
        }
    }

    /** Both are null if the text has no board. */
    private final @Nullable Dialect dialect;

    private final @Nullable Framer framer;
    private final boolean mixedSizes;
    private final boolean arePuzzles;
    private final AtomicLong skippedLines = new AtomicLong();
    private final DocumentWatch watch;

    private BoardText(Lines lines, DocumentWatch watch, @Nullable Dialect dialect, TextOptions options)
            throws IOException {
        this.mixedSizes = options.allowMixedSizes();
        this.arePuzzles = options.purpose() == TextOptions.Purpose.PUZZLES;
        this.watch = watch;
        if (dialect == null || !dialect.roles().usesFields()) {
            watch.stop();
        }
        this.dialect = dialect;
        this.framer = dialect == null ? null : Framers.of(lines, dialect);
        skippedLines.set((framer == null ? lines.nextLine() : framer.line()) - 1);
    }

    /**
     * Reads as far as the first board, and decides how the text is written.
     *
     * @param utf8 the text in UTF-8, with no byte-order mark
     * @throws IOException if it cannot be read that far
     * @throws IllegalArgumentException if the options do not fit it
     */
    public static BoardText open(InputStream utf8, TextOptions options) throws IOException {
        DocumentWatch watch = new DocumentWatch(utf8);
        Lines lines = new Lines(watch);
        return new BoardText(lines, watch, Sniffer.sniff(lines, options.snapshot()), options);
    }

    /** Whether a short text is meant as a board, even a damaged one. */
    public static boolean looksLikeBoard(String text, TextOptions options) {
        Scan scan = new CellScanner(options.snapshot().likeliestNotation()).scan(Span.of(text));
        return scan.isBoard()
                || (scan instanceof Scan.Damaged damaged && damaged.cells() >= Thresholds.FEWEST_CELLS)
                || text.matches("(?s)\\s*[\\[{].*");
    }

    /** The pieces of a text between white space, frames and whatever else may part cells. */
    public static List<String> words(String text) {
        return Separators.words(PlainText.of(Span.of(text)));
    }

    /** Whether a puzzle's prose says more than "Normal 9x9 sudoku rules apply" or its like. */
    public static boolean mayStateRule(String prose) {
        return RuleWords.sayMoreThanUsual(prose, 1);
    }

    /** Whether a key names an attempt, as {@code response} does and {@code solution} does not. */
    public static boolean namesAttempt(String key) {
        FieldName name = FieldName.of(key);
        return name.gradingRole() == FieldName.Role.ATTEMPT && name.namesAttempt();
    }

    /** If a text has a link to a variant from which no rules can be read: what it is, and what to bring instead. */
    public static Optional<String> foreignLinkIn(String text) {
        return ForeignLinks.refusalOf(text);
    }

    /**
     * Why an input is refused whose boards seem to count from 0, or empty if their zeros are blanks.
     *
     * @param firstBoards the cells of each as they are written, with −1 for a blank that is no 0
     */
    public static Optional<String> refusalForZeros(List<int[]> firstBoards, int size) {
        return CountingFromZero.refusal(firstBoards, size);
    }

    /** The n of its first board, or 0 if it has none. */
    public int size() {
        return dialect == null ? 0 : dialect.notation().size();
    }

    /** How it writes the values of its boards of a size. */
    public List<String> symbols(int size) {
        return (dialect != null && size == size() ? dialect.notation().alphabet() : Alphabet.numbers(size)).symbols();
    }

    /** Which fields were taken for the board and its puzzle, in words; "" if there was nothing to choose from. */
    public String note() {
        return dialect == null ? "" : dialect.describe();
    }

    /**
     * The findings that are at hand, or null at the end.
     *
     * @throws IOException if the text breaks off at its {@link #line}; all findings before that have been returned
     */
    public @Nullable Batch next() throws IOException {
        Dialect decided = dialect;
        Framer.Frame frame = framer == null ? null : framer.next();
        if (frame == null || decided == null) {
            return null;
        }
        boolean sawDocument = watch.hasSeenOne();
        return new Batch() {
            @Override
            public void readInto(FindingSink findings) {
                Contents contents = new Contents(decided.notation(), mixedSizes);
                RoleReader reader = new RoleReader(decided, contents, arePuzzles, findings);
                frame.readInto(reader);
                skippedLines.addAndGet(reader.skippedLines);
            }

            @Override
            public boolean mayHoldDocuments() {
                return sawDocument;
            }
        };
    }

    /** The line that reading has reached. */
    public long line() {
        return framer == null ? skippedLines.get() + 1 : framer.line();
    }

    /** Empty lines, frames, headers, comments and prose. Final once every batch has been read. */
    public long skippedLines() {
        return skippedLines.get();
    }

    /** Removes the temporary file that a long run of grids may have taken. Batches at hand can still be read. */
    @Override
    public void close() throws IOException {
        if (framer != null) {
            framer.close();
        }
    }
}

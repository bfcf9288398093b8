package sudoku.boardtext.internal.sniff;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.Alphabet;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.Dialect.Layout;
import sudoku.boardtext.internal.replies.ReplyFramer;
import sudoku.boardtext.internal.text.Lines;
import sudoku.boardtext.internal.text.Span;

/** Tells a model's reply that is saved as a text from a file of attempts, by its tags. */
final class SavedReplies {
    private SavedReplies() {}

    /**
     * The dialect of such a text, or null for any other.
     *
     * @param plain the dialect that the options alone give for an alphabet
     */
    static @Nullable Dialect dialectOf(Lines lines, Options options, Function<Alphabet, Dialect> plain)
            throws IOException {
        boolean wantsFields = options.field() != null || !options.keptFields().isEmpty();
        boolean laidOut = Sniffer.FORMATS.contains(options.format());
        if (!options.grading() || !options.puzzlesApart() || wantsFields || laidOut || !hasTag(lines)) {
            return null;
        }
        List<Alphabet> alphabets = Alphabets.candidates(options.size(), options);
        if (alphabets.size() == 1) {
            return plain.apply(alphabets.get(0)).with(Layout.REPLIES);
        }
        while (lines.head().length() <= Lines.MAX_LINE_BYTES && lines.readMore()) {
            // The alphabet shows only in the answer, which comes last.
        }
        Trial best = null;
        for (Alphabet alphabet : alphabets) {
            Trial trial = Trial.of(
                    new Lines(lines.head().stream()), plain.apply(alphabet).with(Layout.REPLIES));
            best = best == null || (trial.score > best.score && Alphabets.fits(trial)) ? trial : best;
        }
        return best == null ? null : Alphabets.asFound(best.dialect, options);
    }

    /** The first tag may be the one that closes the thinking, so it looks as far as a reply may be long. */
    private static boolean hasTag(Lines lines) {
        while (!ReplyFramer.findsTagIn(lines.atHand(Lines.MAX_LINE_BYTES))) {
            Span head = lines.head().trim();
            boolean json = head.startsWith('{') || head.startsWith('[');
            if (json || head.length() > Lines.MAX_LINE_BYTES || lines.isPaused() || !lines.readMore()) {
                return false;
            }
        }
        return true;
    }
}

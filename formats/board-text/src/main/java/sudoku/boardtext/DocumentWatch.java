package sudoku.boardtext;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import sudoku.boardtext.internal.text.Span;

/**
 * Notices a variant's link or document in the bytes that pass, before any record is parsed. It may miss one that two
 * reads share, so it serves only to size batches. For one thread at a time.
 */
final class DocumentWatch extends FilterInputStream {
    /** Far shorter than any link or document. */
    private static final int STRIDE = 17;

    private boolean watching = true;
    private boolean seen;

    DocumentWatch(InputStream utf8) {
        super(utf8);
    }

    boolean hasSeenOne() {
        return seen;
    }

    /** Spares the rest of the text the search. */
    void stop() {
        watching = false;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = in.read(into, offset, length);
        if (watching && !seen && count > 0) {
            Span text = new Span(into, offset, offset + count);
            seen = mayHaveLetters(text) && (hasLink(text) || hasDocument(text));
        }
        return count;
    }

    /** A bulk table is all digits, and a look at a few of its bytes shows that. */
    private static boolean mayHaveLetters(Span text) {
        for (int at = text.from(); at < text.to(); at += STRIDE) {
            if (text.bytes()[at] >= 'A') {
                return true;
            }
        }
        return false;
    }

    /** The compressed JSON of both formats starts so. */
    private static boolean hasLink(Span text) {
        for (int at = text.indexOf('N', text.from()); at < text.to(); at = text.indexOf('N', at + 1)) {
            if (text.hasInAnyCase("n4ig", at)) {
                return true;
            }
        }
        return false;
    }

    /** By the rows of objects in f-puzzles' grid, or by SudokuMaker's first key, whose quote may be escaped. */
    private static boolean hasDocument(Span text) {
        for (int at = text.indexOf('{', text.from()); at < text.to(); at = text.indexOf('{', at + 1)) {
            if (followsTwoBrackets(text, at)
                    || text.hasInAnyCase("formatversion", Math.min(at + 2, text.to()))
                    || text.hasInAnyCase("formatversion", Math.min(at + 3, text.to()))) {
                return true;
            }
        }
        return false;
    }

    private static boolean followsTwoBrackets(Span text, int brace) {
        int brackets = 0;
        for (int at = brace - 1; at >= text.from() && (text.bytes()[at] == '[' || text.bytes()[at] <= ' '); at--) {
            brackets += text.bytes()[at] == '[' ? 1 : 0;
        }
        return brackets > 1;
    }
}

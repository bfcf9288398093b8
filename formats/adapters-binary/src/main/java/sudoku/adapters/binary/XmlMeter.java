package sudoku.adapters.binary;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Stops a parser in the middle of a piece or a tag that is too large, before it has all of it in memory. */
final class XmlMeter extends FilterInputStream {
    /** The parser reads ahead, so the count of one tag's attributes takes in some text after it. */
    private static final int SIGNS_FOR_AN_ATTRIBUTE = 8;

    private long pieceBytes;
    private long equalsSigns;
    private boolean inText;

    XmlMeter(InputStream xml) {
        super(xml);
    }

    void startPiece() {
        pieceBytes = 0;
    }

    void startEvent() {
        equalsSigns = 0;
        inText = false;
    }

    void startText() {
        inText = true;
    }

    /** Also for after the parser has failed, since it wraps what this stream throws. */
    void check() throws Refusal {
        Limit.PIECE.check(pieceBytes);
        Limit.NAMES.check(equalsSigns / SIGNS_FOR_AN_ATTRIBUTE);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = in.read(into, offset, length);
        pieceBytes += Math.max(count, 0);
        for (int i = 0; i < count && !inText; i++) {
            equalsSigns += into[offset + i] == '=' ? 1 : 0;
        }
        check();
        return count;
    }
}

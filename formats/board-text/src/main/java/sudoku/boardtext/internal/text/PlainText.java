package sudoku.boardtext.internal.text;

import java.text.Normalizer;

/** Gives characters their plain forms, and tells text from bytes that only pass for it. */
public final class PlainText {
    private static final String BARS = "¦│┃║┆┇┊┋╎╏";

    /** So many characters that are pairs of digits, or bytes that are no UTF-8, do not come together in a title. */
    private static final int SIGNS_OF_ANOTHER_ENCODING = 3;

    private PlainText() {}

    /** The text in NFKC, so that an ellipsis is three cells, and with its digits and frames in ASCII. */
    public static Span of(Span text) {
        if (text.isAscii()) {
            return text;
        }
        char[] chars = text.toString().toCharArray();
        for (int i = 0; i < chars.length; i++) {
            char c = chars[i];
            if (c > 127 && BARS.indexOf(c) >= 0) {
                chars[i] = '|';
            } else if (c >= '─' && c <= '╿') {
                chars[i] = '=';
            } else if (c >= '\ufdf0' && c <= '\ufdfd') {
                chars[i] = '\u0627'; // these ligatures would grow into whole sentences
            } else if (c > 127 && Character.isDigit(c)) {
                chars[i] = Character.forDigit(Character.digit(c, 10), 10);
            } else if (c == '\u2028') {
                chars[i] = '\n';
            }
        }
        return Span.of(Normalizer.normalize(new String(chars), Normalizer.Form.NFKC));
    }

    /** Whether a line has a zero byte, an escape, or digits in another encoding than the input's. */
    public static boolean hasSignOfAnotherEncoding(Span line) {
        boolean digit = false;
        for (int at = line.from(); at < line.to(); at++) {
            byte c = line.bytes()[at];
            if (c >= 0 && c < ' ' && (c < '\t' || c > '\r') && c != 0x1a) { // 0x1a ends a DOS file
                return true;
            }
            digit |= c >= '0' && c <= '9';
        }
        if (line.isAscii()) {
            return false;
        }
        boolean packed = digit && !line.contains(' ');
        long signs = line.toString()
                .chars()
                .filter(c -> isTwoCells(c) || (packed && c == '\ufffd'))
                .count();
        return signs >= SIGNS_OF_ANOTHER_ENCODING;
    }

    /** One-byte text that is read as UTF-16 gives such characters, which real text hardly has. */
    private static boolean isTwoCells(int c) {
        String cells = "0123456789.,;|_ \n";
        return (cells.indexOf(c >> 8) >= 0 && cells.indexOf(c & 0xff) >= 0 && c < 0x4e00)
                || (c >= 0x3400 && c < 0x4e00);
    }
}

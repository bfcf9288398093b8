package sudoku.boardtext.internal.text;

import java.util.ArrayList;
import java.util.List;

/** Finds the rows in text that may be source code: a bracket ends a row, and so does a line break outside brackets. */
public final class Brackets {
    private Brackets() {}

    public static boolean isOpening(byte c) {
        return c == '[' || c == '{' || c == '(';
    }

    public static boolean isClosing(byte c) {
        return c == ']' || c == '}' || c == ')';
    }

    /** The pieces between brackets and line breaks, but for the bare commas between rows. At most so many. */
    public static List<Span> pieces(Span text, int most) {
        List<Span> pieces = new ArrayList<>();
        byte[] bytes = text.bytes();
        int start = text.from();
        boolean opened = false;
        boolean breaks = false;
        for (int at = start; at <= text.to() && pieces.size() < most; at++) {
            byte c = at < text.to() ? bytes[at] : (byte) '[';
            breaks |= c == '\n' || c == ';' || c == '\r';
            boolean wrongCell = c == '(' && Separators.isWholeField(text, at, at + 1);
            if ((isOpening(c) && !wrongCell) || isClosing(c)) {
                boolean bracketed = start > text.from() || at < text.to();
                Span piece = text.slice(start, at);
                if (breaks) {
                    addLines(piece, opened && isClosing(c), bracketed, pieces, most);
                } else {
                    add(piece, bracketed, pieces);
                }
                start = at + 1;
                opened = isOpening(c);
                breaks = false;
            }
        }
        return pieces;
    }

    /** Within one list a line break only wraps, unless each line is a row with no comma after it. */
    private static void addLines(Span text, boolean list, boolean bracketed, List<Span> pieces, int most) {
        char rowEnd = text.contains('\n') ? '\n' : '\r';
        if (list && text.contains(';') && isMatrix(text)) {
            rowEnd = ';';
        } else if (list && text.startsWith('|') && text.contains(',')) {
            rowEnd = '|'; // as MiniZinc writes them: [| 1, 2 | 3, 4 |]
        } else if (list && !text.contains('|')) {
            add(text, true, pieces);
            return;
        }
        for (int start = text.from(), end; start < text.to() && pieces.size() < most; start = end + 1) {
            end = text.indexOf(rowEnd, start);
            add(text.slice(start, end), bracketed, pieces);
        }
    }

    /** As MATLAB writes one: {@code [1 2; 3 4]}. */
    private static boolean isMatrix(Span text) {
        Span first = text.slice(text.from(), text.indexOf(';', text.from()));
        int second = Separators.nextWord(first, Separators.endOfWord(first, Separators.nextWord(first, first.from())));
        return second < first.to();
    }

    private static void add(Span piece, boolean bracketed, List<Span> pieces) {
        int end = piece.to();
        while (bracketed && end > piece.from() && piece.bytes()[end - 1] >= 0 && piece.bytes()[end - 1] <= ' ') {
            end--;
        }
        end -= bracketed && end > piece.from() && piece.bytes()[end - 1] == ',' ? 1 : 0;
        if (end > piece.from()) {
            pieces.add(piece.slice(piece.from(), end));
        }
    }
}

package sudoku.boardtext.internal.cells;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;
import sudoku.boardtext.internal.text.Markup;
import sudoku.boardtext.internal.text.Separators;
import sudoku.boardtext.internal.text.Span;

/** Tells a line that is meant as cells, which is never skipped, from frames and words. For one thread. */
final class LineClassifier {
    private static final Pattern ROW_LABEL = Pattern.compile("(?i)[a-z]|r(ow)? ?\\d{0,2}");

    private final Alphabet alphabet;
    private final int size;
    private final RowCutter cutter;

    LineClassifier(Notation notation, RowCutter cutter) {
        this.cutter = cutter;
        alphabet = notation.alphabet();
        size = notation.size();
    }

    boolean isShortTitle(Span line) {
        int at = line.from();
        while (at < line.to() && Character.isLetter(line.bytes()[at]) && alphabet.valueOf(line.bytes()[at]) < 0) {
            at++;
        }
        Span number = line.slice(Math.min(at + 1, line.to()), line.to());
        boolean word = alphabet.isDigits() && at - line.from() >= 4 && at < line.to() && line.bytes()[at] == ' ';
        return word && number.length() < 8 && number.countDigits(number.length()) == number.length();
    }

    LineKind kindOf(Span line) {
        if (Separators.isPlainRow(line)) {
            return LineKind.CELLS;
        }
        boolean written = false;
        for (int at = line.from(); at < line.to() && !written; at++) {
            byte c = line.bytes()[at];
            written = c < 0 ? !isSign(line, at) : Character.isLetterOrDigit(c) || alphabet.valueOf(c) > 0;
        }
        if (!written) {
            return kindOfDrawing(line);
        }
        boolean cells = isMostlyCells(line) || hasShapeOfCells(line) || valuesBesideLabel(line) > 0;
        return cells && !Markup.isDateOrSize(line.trim()) ? LineKind.CELLS : LineKind.WORDS;
    }

    /** Whether a byte beyond ASCII belongs to a character that is neither a letter nor a symbol of the board. */
    private boolean isSign(Span line, int at) {
        if (line.bytes()[at] < (byte) 0xc0) {
            return true; // its first byte has decided
        }
        Span character = line.slice(at, line.afterCharacter(at));
        return alphabet.valueOf(line.bytes(), at, character.to()) < 0
                && !Character.isLetterOrDigit(character.toString().codePointAt(0));
    }

    /** With no letter or digit, a line is a frame unless it is blanks alone. */
    private LineKind kindOfDrawing(Span line) {
        int tokens = cutter.cut(line);
        if (!Separators.hasWord(line)) {
            boolean emptyRow = tokens >= Math.max(size - 1, Thresholds.SMALLEST_SIZE);
            return emptyRow ? LineKind.CELLS : line.trim().isEmpty() ? LineKind.EMPTY : LineKind.FRAME;
        }
        if (line.contains('+') || line.contains('=') || !isMostlyCells(line)) {
            return LineKind.FRAME;
        }
        int fromShape = Math.min(Math.abs(tokens - size), Math.abs(tokens - size * size));
        if (line.contains('-')) {
            boolean dashesAlone = !line.contains('.') && !line.contains('*') && !line.contains(':');
            return !dashesAlone || fromShape > 0
                    ? LineKind.FRAME
                    : tokens == size && !line.contains(',') ? LineKind.DASHES : LineKind.CELLS;
        }
        // A lost cell is likelier than a ruler of just that length, but hardly anyone writes blanks as stars.
        boolean ruler = !line.contains('.') && !line.contains('?') && fromShape > (line.contains('*') ? 0 : 1);
        return ruler ? LineKind.FRAME : LineKind.CELLS;
    }

    /** True if it has a whole row of cells on end, or four fifths of it are cells and it reports no measurement. */
    private boolean isMostlyCells(Span line) {
        int cells = 0;
        int others = 0;
        boolean measured = false;
        int streak = 0;
        for (int at = Separators.nextWord(line, line.from()); at < line.to(); ) {
            Span word = line.slice(at, Separators.endOfWord(line, at));
            if (Words.isOneCell(word, alphabet)) {
                cells++;
                if (++streak == Math.max(size, Thresholds.SMALLEST_SIZE)) {
                    return true;
                }
            } else {
                // The dashes of a decorated title are no cells.
                boolean stroke = word.length() > size && word.startsWith('-') && word.length() < size * size - 1;
                int found = stroke ? 0 : Words.cellsInRun(word, alphabet);
                cells += found;
                measured |= Measurements.isFraction(word, alphabet);
                others += word.characters() - found;
                streak = word.length() == 1 && !Character.isLetter(line.bytes()[at]) ? streak : 0; // as in 5 ~ 3 ~ 7
            }
            at = Separators.nextWord(line, word.to());
        }
        return cells > 0 && cells >= Thresholds.CELLS_FOR_EACH_OTHER * others && !(measured && others > 0);
    }

    /**
     * As many tokens as a row or a board has, of which few or all alike are no cells: a sparse row after its label,
     * one wrong cell of four, an unknown mark for the blanks, or the letters of a larger board.
     */
    private boolean hasShapeOfCells(Span line) {
        int count = cutter.cut(line);
        int side = (int) Math.sqrt(count);
        boolean lettered = count == 16 || count == 25 || (side >= 12 && side * side == count);
        boolean shaped = count == size || (side * side == count && side >= Thresholds.SMALLEST_SIZE);
        boolean labelled = count > size && isLabel(cutter.token(0));
        boolean nearly = size > 9 && Math.abs(count - size) == 1 && line.contains(' ');
        if (count > cutter.kept() || !(shaped || labelled || nearly)) {
            return false;
        }
        List<String> foreign = new ArrayList<>();
        boolean hasValue = false;
        boolean larger = lettered;
        for (int i = labelled && !shaped ? 1 : 0; i < count; i++) {
            int value = cutter.valueOf(i, alphabet);
            hasValue |= value > 0;
            larger &= cutter.valueOf(i, Alphabet.ANY) >= 0;
            if (value < 0) {
                foreign.add(cutter.token(i).toString());
            }
        }
        if (larger || foreign.isEmpty()) {
            return !line.toString().matches("[A-Z]?[a-z ]{1,24}")
                    || cutter.token(0).to() < cutter.token(1).from();
        }
        boolean oneWrong = foreign.size() == 1 && foreign.get(0).matches("(?!\\p{L}{2}).{1,3}");
        return oneWrong || (shaped && hasValue && new HashSet<>(foreign).size() == 1);
    }

    /** How many values a row's worth of cells has, in a table's row with further fields; −1 if it has no such cells. */
    int valuesBesideLabel(Span line) {
        int most = -1;
        for (char delimiter : new char[] {',', ';', '\t'}) {
            for (int at = line.from(), end, cells = 0, values = 0; at <= line.to(); at = end + 1) {
                end = line.indexOf(delimiter, at);
                Span field = line.slice(at, end).trim();
                int value = alphabet.valueOf(field.bytes(), field.from(), field.to());
                cells = value < 0 ? 0 : cells + 1;
                values = value < 0 ? 0 : values + Integer.signum(value);
                most = cells >= Math.max(size, Thresholds.SMALLEST_SIZE) ? Math.max(most, values) : most;
            }
        }
        return most;
    }

    private static boolean isLabel(Span token) {
        return token.length() <= 6
                && (ROW_LABEL.matcher(token.toString()).matches()
                        || Alphabet.ANY.valueOf(token.bytes(), token.from(), token.to()) >= 0)
                && token.to() < token.bytes().length
                && Separators.isSeparator(token.bytes()[token.to()]);
    }
}

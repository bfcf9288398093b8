package sudoku.boardtext.internal.cells;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.text.EightBytes;
import sudoku.boardtext.internal.text.PlainText;
import sudoku.boardtext.internal.text.Span;
import sudoku.domain.Board;

/** Gathers the values of one board after another, and the first fault of each kind for {@link Diagnosis}. */
final class BoardBuilder {
    final Notation notation;
    private final Alphabet alphabet;
    private final int size;
    private final byte[] values;

    int rows;
    int cells;
    int firstWidth;
    int fittingRows;

    /** The first row that is not n cells wide, from 1, or 0; and its width. */
    int oddRow;

    int oddWidth;

    /** The first token that is no cell, and where it stands in reading order. */
    @Nullable
    Span badToken;

    int badPosition;
    int badTokens;

    /** The first token that is several cells in one, and its row. */
    @Nullable
    Span run;

    int runRow;

    /** How many cells the runs hold beyond one each. */
    int cellsInRuns;

    /** Among the bad tokens, those that a larger board would take. */
    private int highTokens;

    BoardBuilder(Notation notation) {
        this.notation = notation;
        this.alphabet = notation.alphabet();
        this.size = notation.size();
        this.values = new byte[size * size];
    }

    /** The board that is exactly these n² characters, or null. Nearly all bulk data comes this way. */
    @Nullable
    Board packed(Span text) {
        if (text.length() != values.length) {
            return null;
        }
        boolean digits = alphabet.isDigits()
                && values.length >= Long.BYTES
                && EightBytes.digitsToValues(text.bytes(), text.from(), values, size);
        return digits || (translate(text, 0) && !hasTooManyZeros()) ? Board.of(size, values, 0) : null;
    }

    void start() {
        rows = fittingRows = cells = firstWidth = oddRow = badTokens = highTokens = cellsInRuns = 0;
        badToken = run = null;
    }

    void addRow(Span row, RowCutter cutter) {
        if (row.length() == size && cells + size <= values.length && translate(row, cells)) {
            endRow(size);
            return;
        }
        int width = cutter.cut(row);
        for (int i = 0; i < cutter.kept(); i++) {
            int value = cutter.valueOf(i, alphabet);
            if (value == Alphabet.NO_CELL) {
                noteBad(cutter.token(i), cells + i);
            } else if (cells + i < values.length) {
                values[cells + i] = (byte) value;
            }
        }
        endRow(width);
    }

    void addRow(List<String> tokens) {
        for (int i = 0; i < tokens.size(); i++) {
            Span token = PlainText.of(Span.of(tokens.get(i)));
            int value = alphabet.valueOf(token.bytes(), token.from(), token.to());
            if (value == Alphabet.NO_CELL) {
                noteBad(token, cells + i);
            } else if (cells + i < values.length) {
                values[cells + i] = (byte) value;
            }
        }
        endRow(tokens.size());
    }

    /** The board, if the rows were n of n good cells or one of n². */
    @Nullable
    Board build() {
        boolean shaped = rows == 1 ? cells == values.length : rows == size && oddRow == 0;
        return shaped && badToken == null && !hasTooManyZeros() ? Board.of(size, values, 0) : null;
    }

    boolean hasHighValues() {
        int filled = highTokens;
        int high = highTokens;
        for (int i = 0; i < Math.min(cells, values.length); i++) {
            filled += values[i] > 0 ? 1 : 0;
            high += values[i] > Thresholds.SMALLEST_SIZE ? 1 : 0;
        }
        return Thresholds.areHighValuesCommon(high, filled);
    }

    @SuppressWarnings("ReferenceEquality") // the same symbols from an option have no limit
    private boolean hasTooManyZeros() {
        int zeros = 0;
        for (int i = 0; alphabet == Alphabet.ZERO_TO_F && i < values.length; i++) {
            zeros += values[i] == 1 ? 1 : 0;
        }
        return zeros > Thresholds.MOST_ZEROS;
    }

    private boolean translate(Span text, int position) {
        int all = 0;
        for (int i = 0; i < text.length(); i++) {
            int value = alphabet.valueOf(text.bytes()[text.from() + i]);
            values[position + i] = (byte) value;
            all |= value;
        }
        return all >= 0;
    }

    private void noteBad(Span token, int position) {
        if (badTokens++ == 0) {
            badToken = token;
            badPosition = position;
        }
        if (position < values.length) {
            values[position] = Board.BLANK;
        }
        highTokens += Alphabet.ANY.valueOf(token.bytes(), token.from(), token.to()) > 0 ? 1 : 0;
        if (token.length() > 2 && token.isAscii() && !Alphabet.isSpelledOut(token.bytes(), token.from(), token.to())) {
            runRow = run == null ? rows + 1 : runRow;
            run = run == null ? token : run;
            cellsInRuns += token.length() - 1;
        }
    }

    private void endRow(int width) {
        cells += width;
        fittingRows += width == size ? 1 : 0;
        firstWidth = ++rows == 1 ? width : firstWidth;
        if (width != size && oddRow == 0) {
            oddRow = rows;
            oddWidth = width;
        }
    }
}

package sudoku.adapters.format.read;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.domain.Board;
import sudoku.domain.BoxShape;
import sudoku.domain.Cell;

/** The size and alphabet of one input. It makes a board of a draft, or says why that is none. Immutable. */
final class Notation {
    /** Twice the zeros of a full 0-F board. With more, they are more likely blanks. */
    private static final int MOST_ZEROS = 32;

    final int size;
    final Alphabet alphabet;
    final Prose prose;
    private final String sizeSetBy;

    Notation(int size, List<String> sampleTokens, CheckOptions options) {
        this.size = size;
        this.alphabet = options.symbols != null ? options.symbols : Alphabet.choose(size, sampleTokens);
        this.prose = new Prose(alphabet, size);
        this.sizeSetBy = options.sizeSetBy();
    }

    /** From a sample of fields, of which those that are boards decide. */
    static Notation of(List<Draft> sample, CheckOptions options) {
        int size = Sizes.of(sample, options.sizes());
        List<String> tokens = size <= 9
                ? List.of()
                : sample.stream()
                        .filter(draft -> 2 * draft.cells() > size * size)
                        .flatMap(draft -> draft.tokens().stream())
                        .toList();
        return new Notation(size, tokens, options);
    }

    static String square(int size) {
        return size + "x" + size;
    }

    /** The entry for a board and its puzzle, if it has one. */
    Entry entry(long line, Draft board, @Nullable Draft puzzle) {
        String part = "puzzle: ";
        try {
            Board givens = puzzle == null ? null : board(puzzle);
            part = puzzle == null ? "" : "answer: ";
            return new Submission(line, board(board), givens);
        } catch (InputException damage) {
            return new Unreadable(line, part + damage.reason());
        }
    }

    /** A field of so many cells is meant as a board wherever it stands. */
    int fewestCells() {
        return Math.min(12, size * size / 2 + 1);
    }

    boolean hasManyCells(List<Draft> fields) {
        return fields.stream().anyMatch(field -> field.cells() >= fewestCells());
    }

    /** Whether a board needs a look at more than each cell by itself. */
    boolean countsZeros() {
        return alphabet == Alphabet.ZERO_TO_F;
    }

    private Board board(Draft draft) {
        List<String> tokens = checkedShape(draft);
        if (countsZeros() && Collections.frequency(tokens, "0") > MOST_ZEROS) {
            throw new InputException("0 may be a blank or a value here; say which with --symbols 123456789ABCDEFG"
                    + " or --symbols 0123456789ABCDEF");
        }
        byte[] values = new byte[size * size];
        for (int position = 0; position < values.length; position++) {
            int value = alphabet.valueOf(tokens.get(position));
            if (value == Alphabet.NO_CELL) {
                throw noCell(new Cell(position / size + 1, position % size + 1).toString(), tokens.get(position));
            }
            values[position] = (byte) value;
        }
        return Board.of(size, values, 0);
    }

    private List<String> checkedShape(Draft draft) {
        List<List<String>> rows = draft.rows();
        List<String> tokens = draft.tokens();
        if (draft.isMissing()) {
            throw new InputException("the board is missing");
        }
        if (draft.isRounded()) {
            throw new InputException(
                    Tokens.quote(draft.text()) + " is a number that a spreadsheet rounded; format its column as text");
        }
        if (rows.size() == 1 && tokens.size() == size * size) {
            return tokens;
        }
        if (!draft.meantAsCells()) {
            throw new InputException(Tokens.quote(draft.text()) + " is not a board");
        }
        if (rows.isEmpty()) {
            throw new InputException(Tokens.quote(draft.text())
                    + " nests one or several boards; write a list of objects, with a board in a field of each");
        }
        if (rows.size() == 1) {
            requireNoRuns(tokens, "");
            throw wrongCount(count(tokens.size(), "cell"), size * size, "", Math.sqrt(tokens.size()));
        }
        if (rows.size() != size) {
            int width = rows.get(0).size();
            throw wrongCount(count(rows.size(), "row"), size, "", rows.size() == width ? width : 0);
        }
        for (int row = 0; row < size; row++) {
            if (rows.get(row).size() != size) {
                requireNoRuns(rows.get(row), "row " + (row + 1) + ": ");
                throw wrongCount(
                        "row " + (row + 1) + " has " + count(rows.get(row).size(), "cell"), size, " in a row", 0);
            }
        }
        return tokens;
    }

    /** Pieces of uneven length cannot be counted as cells, so the first one is named. */
    private static void requireNoRuns(List<String> tokens, String place) {
        for (String token : tokens) {
            if (token.length() > 2 && !Alphabet.isSpeltOut(token)) {
                throw new InputException(place + Tokens.quote(token) + " is not one cell");
            }
        }
    }

    private InputException wrongCount(String found, int expected, String where, double likelySize) {
        String hint = "";
        if (!sizeSetBy.isEmpty()) {
            hint = " (" + sizeSetBy + " sets the size)";
        } else if (likelySize % 1 == 0
                && likelySize > 4
                && likelySize <= Board.MAX_SIZE
                && BoxShape.usualFor((int) likelySize).isEmpty()) {
            hint = " (" + square((int) likelySize) + " needs --box)";
        }
        return new InputException(found + "; a " + square(size) + " board has " + expected + where + hint);
    }

    private InputException noCell(String place, String token) {
        List<String> symbols = alphabet.symbols;
        String last = symbols.get(size - 1);
        String allowed = last.equals(Integer.toString(size)) ? "from 1 to " + last : "of " + String.join("", symbols);
        return new InputException(place + ": " + Tokens.quote(token) + " is neither a blank nor a value " + allowed);
    }

    static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}

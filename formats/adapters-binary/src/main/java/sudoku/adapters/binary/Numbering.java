package sudoku.adapters.binary;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import sudoku.domain.Board;

/** The cell that each number of an array stands for: its own value, or its place among the symbols. Immutable. */
final class Numbering {
    /** The cell of a number that no board can hold. */
    static final byte NO_VALUE = Byte.MAX_VALUE;

    private final List<String> symbols;
    private final byte[] cells = new byte[Board.MAX_SIZE + 1];

    /** @param symbols digits, which may run on from 9 into letters as in {@code 0123456789ABCDEF}; or none */
    Numbering(List<String> symbols) throws IOException {
        this.symbols = symbols;
        Arrays.fill(cells, 1, cells.length, NO_VALUE);
        int count = symbols.isEmpty() ? Board.MAX_SIZE : symbols.size();
        for (int value = 1; value <= count; value++) {
            int number = symbols.isEmpty()
                    ? value
                    : Character.digit(symbols.get(value - 1).charAt(0), cells.length);
            if (number < 0 || number > Math.max(count, 9)) {
                throw new IOException("an array holds numbers, so its --symbols must be digits, such as 012345678");
            }
            cells[number] = (byte) value;
        }
    }

    /** Whether every number is its own value. */
    boolean isPlain() {
        return symbols.isEmpty();
    }

    byte cell(long number) {
        return number >= 0 && number < cells.length ? cells[(int) number] : NO_VALUE;
    }

    /** The values of a board of that size, as a message names them. */
    String values(int size) {
        return isPlain() ? "a value from 1 to " + size : "one of " + String.join("", symbols);
    }
}

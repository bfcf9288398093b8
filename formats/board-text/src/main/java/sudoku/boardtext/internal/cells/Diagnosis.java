package sudoku.boardtext.internal.cells;

import java.util.List;
import java.util.regex.Pattern;
import sudoku.boardtext.internal.text.Span;
import sudoku.boardtext.internal.text.Wording;
import sudoku.domain.Board;
import sudoku.domain.BoxShape;
import sudoku.domain.Cell;

/** Words the fault of cells that made no board. It runs only for those. */
final class Diagnosis {
    /** A board that a spreadsheet took for a number. */
    private static final Pattern ROUNDED = Pattern.compile("\\d([.,]\\d{1,17})?[eE]\\+[1-9]\\d{1,2}");

    private Diagnosis() {}

    static boolean isRounded(Span text) {
        return text.length() < 30
                && text.contains('+')
                && ROUNDED.matcher(text.toString()).matches();
    }

    static Scan rounded(Span text) {
        return new Scan.Damaged(
                0, Wording.quote(text) + " is a number that a spreadsheet rounded; format its column as text");
    }

    static Scan notABoard(Span text) {
        return new Scan.Text(Wording.quote(text) + " is not a board");
    }

    static Scan.Damaged of(BoardBuilder board) {
        int size = board.notation.size();
        // A few runs among many cells are wrong cells, not many more of them.
        int cells = board.cells + (2 * board.badTokens > board.cells ? board.cellsInRuns : 0);
        boolean isBoard = Thresholds.isBoard(cells, board.hasHighValues(), size);
        int fitting = board.rows == 1 ? board.cells : board.fittingRows * size;
        return new Scan.Damaged(
                board.cells - board.badTokens,
                fitting - board.badTokens,
                board.rows == 1 ? Math.sqrt(board.cells) : board.firstWidth,
                isBoard,
                cause(board, size));
    }

    private static String cause(BoardBuilder board, int size) {
        boolean flat = board.rows == 1;
        if (flat && board.cells == 9 * 81) {
            return "729 characters are pencil marks, nine for each cell, and no board" + Wording.SEE_RECIPES;
        }
        if (!flat && board.rows != size) {
            int side = board.rows == board.firstWidth ? board.rows : 0;
            return wrongCount(board, Wording.count(board.rows, "row"), size, "", side);
        }
        boolean shaped = flat ? board.cells == size * size : board.oddRow == 0;
        if (board.run != null && (!shaped || board.badTokens > size)) {
            return (flat ? "" : "row " + board.runRow + ": ") + Wording.quote(board.run) + " is not one cell"
                    + (board.badTokens > size ? "; pencil marks are not read" + Wording.SEE_RECIPES : "");
        }
        if (!shaped && flat) {
            return wrongCount(board, Wording.count(board.cells, "cell"), size * size, "", Math.sqrt(board.cells));
        }
        if (!shaped) {
            String found = "row " + board.oddRow + " has " + Wording.count(board.oddWidth, "cell");
            return wrongCount(board, found, size, " in a row", 0);
        }
        if (board.badToken == null) {
            return "0 may be a blank or a value here; say which with --symbols 123456789ABCDEFG"
                    + " or --symbols 0123456789ABCDEF";
        }
        List<String> symbols = board.notation.alphabet().symbols();
        String last = symbols.get(size - 1);
        return new Cell(board.badPosition / size + 1, board.badPosition % size + 1) + ": "
                + Wording.quote(board.badToken) + " is neither a blank nor a value "
                + (last.equals(Integer.toString(size)) ? "from 1 to " + last : "of " + String.join("", symbols));
    }

    private static String wrongCount(BoardBuilder board, String found, int expected, String where, double side) {
        String hint = "";
        if (!board.notation.sizeSetBy().isEmpty()) {
            hint = " (" + board.notation.sizeSetBy() + " sets the size)";
        } else if (side % 1 == 0
                && side > 4
                && side <= Board.MAX_SIZE
                && BoxShape.usualFor((int) side).isEmpty()) {
            hint = " (" + Wording.square((int) side) + " needs --box)";
        }
        return found + "; a " + Wording.square(board.notation.size()) + " board has " + expected + where + hint;
    }
}

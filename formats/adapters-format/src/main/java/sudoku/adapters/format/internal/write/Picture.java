package sudoku.adapters.format.internal.write;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import sudoku.adapters.format.internal.words.Wording;
import sudoku.application.Checked;
import sudoku.application.SearchResult;
import sudoku.domain.Board;
import sudoku.domain.Cell;
import sudoku.domain.Selection;
import sudoku.domain.Unit;
import sudoku.domain.Violation;

/** Draws a board with its faulty cells marked. Borders follow the rules' boxes, so a jigsaw gets its real ones. */
public final class Picture {
    /** Each is visible without colour. Where two apply, the later one is drawn. */
    private enum Mark {
        SPARE_CLUE("~~", "\033[1;34m", "on a clue that is not needed"),
        SPARE_GIVEN("??", "\033[1;36m", "a given that is not needed"),
        CLASHING_CLUE("~~", "\033[1;34m", "on a clue that is part of the contradiction"),
        CLASHING_VALUE("!!", "\033[1;31m", "part of the contradiction"),
        AMBIGUOUS("<>", "\033[1;36m", "differs between two solutions"),
        BROKEN("**", "\033[1;34m", "on a broken clue"),
        CHANGED("()", "\033[1;33m", "changed given"),
        CONFLICT("[]", "\033[1;31m", "conflict"),
        WRONG("{}", "\033[1;35m", "wrong: no solution has it there");

        final String brackets;
        final String colour;
        final String meaning;

        Mark(String brackets, String colour, String meaning) {
            this.brackets = brackets;
            this.colour = colour;
            this.meaning = meaning;
        }
    }

    private static final int IN_NO_BOX = -1;

    private final Board board;
    private final int size;
    private final List<String> symbols;
    private final int width;
    private final boolean colour;
    /** By row and column, with a rim of zeros around the board. */
    private final int[][] boxes;

    /** By {@link #key}: a record's own hash code takes the JVM 10 ms to set up. */
    private final Map<Integer, Mark> marks = new HashMap<>();

    public Picture(Checked report, List<Cell> wrongCells, List<String> symbols, boolean colour) {
        this.board = report.verdict().board();
        this.size = board.size();
        this.symbols = symbols.stream().map(Wording::printable).toList();
        this.width =
                symbols.get(size - 1).codePointCount(0, symbols.get(size - 1).length());
        this.colour = colour;
        this.boxes = new int[size + 2][size + 2];
        for (int row = 1; row <= size; row++) {
            Arrays.fill(boxes[row], 1, size + 1, IN_NO_BOX);
        }
        for (Unit unit : report.verdict().rules().units()) {
            if (unit.kind().equals(Unit.BOX)) {
                unit.cells().forEach(cell -> boxes[cell.row()][cell.column()] = unit.index());
            }
        }
        report.solutions()
                .ifPresent(found -> found.ambiguousCells().forEach(cell -> marks.put(key(cell), Mark.AMBIGUOUS)));
        report.search()
                .flatMap(SearchResult::redundant)
                .ifPresent(parts -> mark(parts, Mark.SPARE_CLUE, Mark.SPARE_GIVEN));
        report.search()
                .flatMap(SearchResult::contradiction)
                .ifPresent(parts -> mark(parts, Mark.CLASHING_CLUE, Mark.CLASHING_VALUE));
        for (Violation violation : report.verdict().violations()) {
            violation.cells().forEach(cell -> marks.put(key(cell), Mark.BROKEN));
        }
        report.changedGivens().orElse(List.of()).forEach(change -> marks.put(key(change.cell()), Mark.CHANGED));
        report.verdict()
                .conflicts()
                .forEach(conflict -> conflict.cells().forEach(cell -> marks.put(key(cell), Mark.CONFLICT)));
        wrongCells.forEach(cell -> marks.put(key(cell), Mark.WRONG));
    }

    private void mark(Selection parts, Mark onClue, Mark onValue) {
        parts.clues().forEach(clue -> clue.cells().forEach(cell -> marks.put(key(cell), onClue)));
        parts.cells().forEach(cell -> marks.put(key(cell), onValue));
    }

    public List<String> lines() {
        // Room for a border is left only where some row needs one.
        boolean[] gutter = new boolean[size + 1];
        StringBuilder numbers = new StringBuilder("   ");
        for (int column = 0; column <= size; column++) {
            for (int row = 1; row <= size; row++) {
                gutter[column] |= isWallRightOf(row, column);
            }
            numbers.append(column == 0 ? "" : pad(Integer.toString(column), width + 1) + " ");
            numbers.append(gutter[column] ? " " : "");
        }
        List<String> lines = new ArrayList<>(List.of(numbers.toString().stripTrailing()));
        for (int row = 0; row <= size; row++) {
            if (row > 0) {
                lines.add(cells(row, gutter));
            }
            int above = row;
            if (IntStream.rangeClosed(1, size).anyMatch(column -> isWallBelow(above, column))) {
                lines.add(border(row, gutter));
            }
        }
        for (Mark mark : Mark.values()) {
            if (marks.containsValue(mark)) {
                lines.add("   " + marked(" ", mark) + " " + mark.meaning);
            }
        }
        return lines;
    }

    private String cells(int row, boolean[] gutter) {
        StringBuilder line = new StringBuilder(pad(Integer.toString(row), 2) + " |");
        for (int column = 1; column <= size; column++) {
            Cell cell = new Cell(row, column);
            int value = board.value(cell);
            String symbol = pad(value == Board.BLANK ? blank() : symbols.get(value - 1), width);
            Mark mark = marks.get(key(cell));
            line.append(mark == null ? " " + symbol + " " : marked(symbol, mark));
            if (gutter[column]) {
                line.append(isWallRightOf(row, column) ? '|' : ' ');
            }
        }
        return line.toString();
    }

    private String border(int row, boolean[] gutter) {
        StringBuilder line = new StringBuilder("   ");
        for (int column = 0; column <= size; column++) {
            if (column > 0) {
                line.append((isWallBelow(row, column) ? "-" : " ").repeat(width + 2));
            }
            if (gutter[column]) {
                boolean across = isWallBelow(row, column) || isWallBelow(row, column + 1);
                boolean down = isWallRightOf(row, column) || isWallRightOf(row + 1, column);
                line.append(" -|+".charAt((across ? 1 : 0) + (down ? 2 : 0)));
            }
        }
        return line.toString();
    }

    private String blank() {
        return symbols.contains(".") ? " " : ".";
    }

    private String marked(String symbol, Mark mark) {
        String text = mark.brackets.charAt(0) + symbol + mark.brackets.charAt(1);
        return colour ? mark.colour + text + "\033[0m" : text;
    }

    private boolean isWallRightOf(int row, int column) {
        return boxes[row][column] != boxes[row][column + 1];
    }

    private boolean isWallBelow(int row, int column) {
        return boxes[row][column] != boxes[row + 1][column];
    }

    private int key(Cell cell) {
        return cell.row() * size + cell.column();
    }

    private static String pad(String text, int width) {
        return " ".repeat(Math.max(width - text.length(), 0)) + text;
    }
}

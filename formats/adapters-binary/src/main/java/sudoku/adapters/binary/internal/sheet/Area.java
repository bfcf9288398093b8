package sudoku.adapters.binary.internal.sheet;

import java.util.ArrayList;
import java.util.List;

/** A rectangle of cells. Its bottom and its right are the first row and the first column past it. */
public record Area(int top, int left, int bottom, int right) {
    /** Every cell of any sheet, and the lines after the last. */
    static final Area SHEET = new Area(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE);

    static Area square(int top, int left, int side) {
        return new Area(top, left, top + side, left + side);
    }

    int height() {
        return bottom - top;
    }

    int width() {
        return right - left;
    }

    int shorterSide() {
        return Math.min(height(), width());
    }

    boolean isSquare() {
        return height() == width();
    }

    int cells() {
        return height() * width();
    }

    /** The row of the cell that has that place in reading order. */
    int rowOf(int place) {
        return top + place / width();
    }

    int columnOf(int place) {
        return left + place % width();
    }

    /** The squares within it whose corners are so many lines apart, in reading order. */
    List<Area> squares(int side, int step) {
        List<Area> squares = new ArrayList<>();
        for (int row = top; row + side <= bottom; row += step) {
            for (int column = left; column + side <= right; column += step) {
                squares.add(square(row, column, side));
            }
        }
        return squares;
    }

    /** Every square of that side that holds it. */
    List<Area> squaresAround(int side) {
        return new Area(bottom - side, right - side, top + side, left + side).squares(side, 1);
    }

    /** Grown as far as the top left corner of that cell. */
    Area reaching(int row, int column) {
        return new Area(Math.min(top, row), Math.min(left, column), Math.max(bottom, row), Math.max(right, column));
    }

    /** These rows, in its own columns. */
    Area rows(int from, int to) {
        return new Area(from, left, to, right);
    }

    /** These columns, in its own rows. */
    Area columns(int from, int to) {
        return new Area(top, from, bottom, to);
    }

    /** The row or column along one side: 0 is its own outermost, 1 the first outside it, and so on. */
    Area line(Side side, int distance) {
        return switch (side) {
            case TOP -> rows(top - distance, top - distance + 1);
            case BOTTOM -> rows(bottom + distance - 1, bottom + distance);
            case LEFT -> columns(left - distance, left - distance + 1);
            case RIGHT -> columns(right + distance - 1, right + distance);
        };
    }

    /** Without its outermost row or column on one side. */
    Area without(Side side) {
        return switch (side) {
            case TOP -> rows(top + 1, bottom);
            case BOTTOM -> rows(top, bottom - 1);
            case LEFT -> columns(left + 1, right);
            case RIGHT -> columns(left, right - 1);
        };
    }

    /** By one row or column. */
    Area movedAwayFrom(Side side) {
        return switch (side) {
            case TOP -> rows(top + 1, bottom + 1);
            case BOTTOM -> rows(top - 1, bottom - 1);
            case LEFT -> columns(left + 1, right + 1);
            case RIGHT -> columns(left - 1, right - 1);
        };
    }

    Area grown(int margin) {
        return new Area(top - margin, left - margin, bottom + margin, right + margin);
    }

    /** As a spreadsheet names it, such as {@code B2:J10}. */
    String address() {
        return address(top, left) + ":" + address(bottom - 1, right - 1);
    }

    static String address(int row, int column) {
        StringBuilder letters = new StringBuilder();
        for (int rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
            letters.insert(0, (char) ('A' + (rest - 1) % 26));
        }
        return letters.append(row + 1).toString();
    }

    /** Of an area or a cell. */
    public enum Side {
        TOP,
        LEFT,
        BOTTOM,
        RIGHT
    }
}

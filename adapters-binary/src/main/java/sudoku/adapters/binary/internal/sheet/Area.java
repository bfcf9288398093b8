package sudoku.adapters.binary.internal.sheet;

/** A rectangle of cells. Its bottom and its right are the first row and the first column past it. */
public record Area(int top, int left, int bottom, int right) {
    static Area square(int top, int left, int side) {
        return new Area(top, left, top + side, left + side);
    }

    int height() {
        return bottom - top;
    }

    int width() {
        return right - left;
    }

    boolean isEmpty() {
        return height() <= 0 || width() <= 0;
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

    enum Side {
        TOP,
        LEFT,
        BOTTOM,
        RIGHT
    }
}

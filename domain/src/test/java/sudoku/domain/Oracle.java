package sudoku.domain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The rules written as naively as possible, from coordinates alone. It shares no code with what it checks. */
record Oracle(BoxShape box, boolean diagonals) {
    List<String> conflicts(Board board) {
        int size = board.size();
        List<String> found = new ArrayList<>();
        for (String kind : diagonals ? List.of("row", "column", "box", "diagonal") : List.of("row", "column", "box")) {
            for (int index = 1; index <= size; index++) {
                for (int value = 1; value <= size; value++) {
                    List<Cell> cells = new ArrayList<>();
                    for (int at = 0; at < size * size; at++) {
                        if (board.valueAt(at) == value && holds(kind, index, at / size, at % size)) {
                            cells.add(new Cell(at / size + 1, at % size + 1));
                        }
                    }
                    if (cells.size() > 1) {
                        found.add(kind + " " + index + " " + value + " " + cells);
                    }
                }
            }
        }
        return found;
    }

    /** Every completion of a board, by trying each value in each blank; it stops at a limit. */
    List<Board> completions(Board board, int limit) {
        List<Board> found = new ArrayList<>();
        int[] values = new int[board.size() * board.size()];
        Arrays.setAll(values, board::valueAt);
        if (conflicts(board).isEmpty()) {
            complete(values, 0, limit, found);
        }
        return found;
    }

    private void complete(int[] values, int at, int limit, List<Board> found) {
        if (at == values.length) {
            found.add(Boards.of(box.size(), position -> values[position]));
        } else if (values[at] != 0) {
            complete(values, at + 1, limit, found);
        } else {
            for (int value = 1; value <= box.size() && found.size() < limit; value++) {
                if (fits(values, at, value)) {
                    values[at] = value;
                    complete(values, at + 1, limit, found);
                    values[at] = 0;
                }
            }
        }
    }

    private boolean fits(int[] values, int at, int value) {
        int size = box.size();
        int row = at / size;
        int column = at % size;
        for (int other = 0; other < values.length; other++) {
            int r = other / size;
            int c = other % size;
            boolean onDiagonal = (r == c && row == column) || (r + c == size - 1 && row + column == size - 1);
            boolean peer = r == row || c == column || boxOf(r, c) == boxOf(row, column) || (diagonals && onDiagonal);
            if (peer && values[other] == value) {
                return false;
            }
        }
        return true;
    }

    private boolean holds(String kind, int index, int row, int column) {
        return switch (kind) {
            case "row" -> row + 1 == index;
            case "column" -> column + 1 == index;
            case "box" -> boxOf(row, column) == index;
            default -> (index == 1 && row == column) || (index == 2 && row + column == box.size() - 1);
        };
    }

    private int boxOf(int row, int column) {
        return row / box.rows() * box.rows() + column / box.columns() + 1;
    }
}

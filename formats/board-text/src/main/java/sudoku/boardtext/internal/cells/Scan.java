package sudoku.boardtext.internal.cells;

import sudoku.domain.Board;
import sudoku.domain.Cell;

/** What the scanner made of a field, a line or a grid. Immutable. */
public sealed interface Scan {
    Scan MISSING = new Missing();

    /** Whether it is a board, whole or damaged, and surely no id, rating or note. Such a one is never passed over. */
    boolean isBoard();

    /** Why it is no whole board, in words. */
    String cause();

    /** A whole board. */
    record Cells(Board board) implements Scan {
        @Override
        public boolean isBoard() {
            return true;
        }

        @Override
        public String cause() {
            throw new IllegalStateException("a whole board has no fault");
        }

        public boolean hasBlank() {
            return board.toString().indexOf('.') >= 0;
        }
    }

    /** An attempt that names single cells, as in {@code r1c3: 4}. They are the filled cells of this board. */
    record Placed(Board entries) implements Scan {
        @Override
        public boolean isBoard() {
            return false;
        }

        @Override
        public String cause() {
            return "placements are no board without their puzzle";
        }

        /** The puzzle with these cells filled. One that falls on a given changes it. */
        public Cells on(Board puzzle) {
            int size = puzzle.size();
            int[][] values = new int[size][size];
            for (int at = 0; at < size * size; at++) {
                Cell cell = new Cell(at / size + 1, at % size + 1);
                values[at / size][at % size] = (entries.value(cell) == Board.BLANK ? puzzle : entries).value(cell);
            }
            return new Cells(Board.of(values));
        }
    }

    /**
     * Cells that make no board of the input's size.
     *
     * @param cells how many good ones there are
     * @param fitting how many of those are in rows of the right width, or in a single row
     * @param side the size of board that they suggest
     */
    record Damaged(int cells, int fitting, double side, boolean isBoard, String cause) implements Scan {
        /** One that is surely meant as a board. */
        public Damaged(int cells, String cause) {
            this(cells, cells, Math.sqrt(cells), true, cause);
        }

        Damaged asNoBoard() {
            return new Damaged(cells, fitting, side, false, cause);
        }
    }

    /** Something that may hold a board, but was not searched for one. */
    record Refused(String cause) implements Scan {
        @Override
        public boolean isBoard() {
            return true;
        }
    }

    /** Numbers that state other boxes than the grids below them would be checked with. */
    record OtherBoxes(String cause) implements Scan {
        @Override
        public boolean isBoard() {
            return true;
        }
    }

    /** Words, with no board among them. */
    record Text(String cause) implements Scan {
        @Override
        public boolean isBoard() {
            return false;
        }
    }

    /** Nothing at all. */
    record Missing() implements Scan {
        @Override
        public boolean isBoard() {
            return false;
        }

        @Override
        public String cause() {
            return "the board is missing";
        }
    }
}

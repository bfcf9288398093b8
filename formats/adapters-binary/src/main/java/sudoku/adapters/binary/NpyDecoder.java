package sudoku.adapters.binary;

import java.util.ArrayList;
import java.util.List;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.domain.Board;
import sudoku.domain.MalformedBoardException;

/** Turns the bytes of an array into boards. Thread-safe. */
record NpyDecoder(NumberType type, Numbering numbering, NpyShape shape) {
    int boardBytes() {
        return shape.cells() * type.width();
    }

    /** So many boards from the start of the data, numbered from the first. */
    List<Entry> read(byte[] data, int boards, long first) {
        List<Entry> entries = new ArrayList<>(boards);
        if (type.width() == 1 && numbering.isPlain() && !shape.byColumns()) {
            // Bytes from 0 to n need no converting, and a board checks their range anyway.
            try {
                for (int board = 0; board < boards; board++) {
                    entries.add(submission(data, board, first + board));
                }
                return entries;
            } catch (MalformedBoardException other) {
                // A -1 or damage: the rest is converted.
            }
        }
        byte[] cells = type.cells(data, boards * shape.cells(), numbering);
        byte[] byRows = shape.byColumns() ? transposed(cells) : cells;
        for (int board = entries.size(); board < boards; board++) {
            entries.add(entry(data, byRows, board, first + board));
        }
        return entries;
    }

    private Entry entry(byte[] data, byte[] cells, int board, long line) {
        int size = shape.size();
        int start = board * shape.cells();
        for (int at = start; at < start + shape.cells(); at++) {
            if (cells[at] > size) {
                int position = at - start;
                String number = type.text(data, shape.byColumns() ? mirrored(position) : at);
                return new Unreadable(
                        line,
                        "row " + (position / size + 1) + ", column " + (position % size + 1) + ": '" + number
                                + "' is neither a blank nor " + numbering.values(size));
            }
        }
        return submission(cells, board, line);
    }

    private Submission submission(byte[] cells, int board, long line) {
        return new Submission(line, Board.of(shape.size(), cells, board * shape.cells()), null);
    }

    /** Only an array of one board is stored by columns. */
    private byte[] transposed(byte[] cells) {
        byte[] byRows = new byte[cells.length];
        for (int position = 0; position < cells.length; position++) {
            byRows[position] = cells[mirrored(position)];
        }
        return byRows;
    }

    private int mirrored(int position) {
        return position % shape.size() * shape.size() + position / shape.size();
    }
}

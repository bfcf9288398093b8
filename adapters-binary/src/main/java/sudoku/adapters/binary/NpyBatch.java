package sudoku.adapters.binary;

import java.util.ArrayList;
import java.util.List;
import sudoku.application.BoardSource.Batch;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;
import sudoku.domain.Board;
import sudoku.domain.MalformedBoardException;

/** The bytes of some whole boards, which are parsed on whichever thread reads them. */
final class NpyBatch implements Batch {
    private final byte[] data;
    private final NumberType type;
    private final Numbering numbering;
    private final NpyShape shape;
    private final long firstNumber;
    private final int boards;

    NpyBatch(byte[] data, NumberType type, Numbering numbering, NpyShape shape, long firstNumber, int boards) {
        this.data = data;
        this.type = type;
        this.numbering = numbering;
        this.shape = shape;
        this.firstNumber = firstNumber;
        this.boards = boards;
    }

    @Override
    public List<Entry> read() {
        List<Entry> entries = new ArrayList<>(boards);
        if (type.width() == 1 && numbering.isPlain() && !shape.byColumns()) {
            addWhileBytesAreCells(entries);
        }
        if (entries.size() < boards) {
            byte[] cells = type.cells(data, boards * shape.cells(), numbering);
            byte[] byRows = shape.byColumns() ? transposed(cells) : cells;
            while (entries.size() < boards) {
                entries.add(entry(byRows, entries.size()));
            }
        }
        return entries;
    }

    /** Bytes from 0 to n need no converting, and a board checks their range anyway. */
    private void addWhileBytesAreCells(List<Entry> entries) {
        try {
            while (entries.size() < boards) {
                entries.add(submission(data, entries.size()));
            }
        } catch (MalformedBoardException other) {
            // A -1 or damage: the rest is converted.
        }
    }

    private Entry entry(byte[] cells, int board) {
        int size = shape.size();
        int start = board * shape.cells();
        for (int at = start; at < start + shape.cells(); at++) {
            if (cells[at] > size) {
                int position = at - start;
                String number = type.text(data, shape.byColumns() ? mirrored(position) : at);
                return new Unreadable(
                        firstNumber + board,
                        "row " + (position / size + 1) + ", column " + (position % size + 1) + ": '" + number
                                + "' is neither a blank nor " + numbering.values(size));
            }
        }
        return submission(cells, board);
    }

    private Submission submission(byte[] cells, int board) {
        return new Submission(firstNumber + board, Board.of(shape.size(), cells, board * shape.cells()), null);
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

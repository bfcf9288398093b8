package sudoku.adapters.binary;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.InputFormat.Boards;
import sudoku.adapters.format.InputFormat.Part;
import sudoku.adapters.format.InputFormat.Parts;
import sudoku.domain.Board;

/** The arrays of a file: one for each time that {@code np.save} wrote to it. For one thread at a time. */
final class NpyArrays implements Parts {
    /** One 16×16 board, or sixteen 4×4 boards. */
    private static final List<Long> AMBIGUOUS = List.of(16L, 16L);

    private static final int AMBIGUOUS_CELLS = 256;
    private static final int WIDEST_NUMBER = 16;

    private final PushbackInputStream in;
    private final OptionalInt size;
    private @Nullable NpyBoards current;

    private NpyArrays(InputStream in, OptionalInt size) {
        this.in = new PushbackInputStream(in, AMBIGUOUS_CELLS * WIDEST_NUMBER);
        this.size = size;
    }

    static Parts open(InputStream in, OptionalInt size) {
        return new NpyArrays(in, size);
    }

    @Override
    public @Nullable Part next() throws IOException {
        if (current != null && !current.skipRest()) {
            return null;
        }
        long boardsBefore = current == null ? 0 : current.lastNumber();
        byte[] magic = in.readNBytes(NpyHeader.MAGIC.length());
        if (magic.length == 0) {
            return null;
        }
        if (!Signature.begins(magic, NpyHeader.MAGIC)) {
            throw new IOException("more data follows board " + boardsBefore + ", where the header says the array ends");
        }
        NpyHeader header = NpyHeader.read(in);
        boolean open = size.isEmpty() && header.shape().equals(AMBIGUOUS);
        NpyShape shape = NpyShape.of(header, open ? OptionalInt.of(sizeByValues(header.type())) : size);
        current = new NpyBoards(in, header.type(), shape, boardsBefore);
        return new Boards(shape.size(), current);
    }

    /** As for lines of 16 cells: they are 4×4 boards, unless values above 4 are common. */
    private int sizeByValues(NumberType type) throws IOException {
        byte[] data = in.readNBytes(AMBIGUOUS_CELLS * type.width());
        in.unread(data);
        int filled = 0;
        int high = 0;
        for (byte cell : type.cells(data, data.length / type.width())) {
            filled += cell != Board.BLANK ? 1 : 0;
            high += cell > 4 ? 1 : 0;
        }
        return 3 * high > filled ? 16 : 4;
    }
}

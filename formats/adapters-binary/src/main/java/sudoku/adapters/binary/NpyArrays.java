package sudoku.adapters.binary;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.InputFormat.Boards;
import sudoku.adapters.format.InputFormat.Context;
import sudoku.adapters.format.InputFormat.Part;
import sudoku.adapters.format.InputFormat.Parts;
import sudoku.adapters.format.read.BoardReader;
import sudoku.domain.Board;

/** The arrays of a file: one for each time that {@code np.save} wrote to it. For one thread at a time. */
final class NpyArrays implements Parts {
    /** One 16×16 board, or sixteen 4×4 boards. */
    private static final List<Long> AMBIGUOUS = List.of(16L, 16L);

    /** The bytes of the largest array that could be one-hot, in the widest numbers. */
    private static final int SAMPLE_BYTES = Board.MAX_SIZE * Board.MAX_SIZE * Board.MAX_SIZE * 16;

    /** The start of an array, which shows how its values count. */
    private static final int HEAD_BYTES = 64 << 10;

    private final PushbackInputStream in;
    private final boolean paired;
    private final OptionalInt size;
    private final Numbering numbering;
    private @Nullable NpyBoards current;

    NpyArrays(InputStream in, Context context) throws IOException {
        this.in = new PushbackInputStream(in, SAMPLE_BYTES);
        this.paired = context.isPaired();
        this.size = context.size();
        this.numbering = new Numbering(context.symbols());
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
        if (!BinaryFormat.NPY.recognises(magic)) {
            throw new IOException("more data follows board " + boardsBefore + ", where the header says the array ends");
        }
        NpyHeader header = NpyHeader.read(in);
        NpyShape shape = NpyShape.of(header, size);
        NumberType type = header.type();
        type = type.needsSample() ? type.asIn(peek(type, shape)) : type;
        if (size.isEmpty() && header.shape().equals(AMBIGUOUS)) {
            shape = NpyShape.of(header, OptionalInt.of(sizeByValues(type, peek(type, shape))));
        }
        if (shape.boards() == shape.size() && shape.size() > 1 && type.isOneHot(peek(type, shape))) {
            throw new IOException("a one-hot array, with a 0 or a 1 for each cell and value; " + NpyShape.ARGMAX);
        }
        if (size.isEmpty() && !paired) {
            refuseIfCountingFromZero(type, shape);
        }
        current = new NpyBoards(in, new NpyDecoder(type, numbering, shape), boardsBefore);
        return new Boards(shape.size(), current);
    }

    private void refuseIfCountingFromZero(NumberType type, NpyShape shape) throws IOException {
        byte[] data = peek(type, shape);
        List<int[]> boards = IntStream.range(0, Math.min(data.length, HEAD_BYTES) / type.width() / shape.cells())
                .mapToObj(board -> type.wholeNumbers(data, board * shape.cells(), shape.cells()))
                .toList();
        Optional<String> refusal = BoardReader.refusalForZeros(boards, shape.size());
        if (refusal.isPresent()) {
            throw new IOException(refusal.get());
        }
    }

    /** The start of an array's data, which is left to be read again. */
    private byte[] peek(NumberType type, NpyShape shape) throws IOException {
        int boardBytes = shape.cells() * type.width();
        byte[] data = in.readNBytes((int) Math.min(shape.boards(), SAMPLE_BYTES / boardBytes) * boardBytes);
        in.unread(data);
        return data;
    }

    /** As for lines of 16 cells: they are 4×4 boards, unless values above 4 are common. */
    private int sizeByValues(NumberType type, byte[] data) {
        int filled = 0;
        int high = 0;
        for (byte cell : type.cells(data, data.length / type.width(), numbering)) {
            filled += cell != Board.BLANK ? 1 : 0;
            high += cell > 4 ? 1 : 0;
        }
        return 3 * high > filled ? 16 : 4;
    }
}

package sudoku.adapters.binary;

import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalInt;
import sudoku.adapters.format.InputFormat;

/** What {@code numpy.save} writes. Thread-safe. */
final class NpyFormat implements InputFormat {
    @Override
    public String name() {
        return "npy";
    }

    @Override
    public boolean recognises(byte[] head) {
        return Signature.begins(head, NpyHeader.MAGIC);
    }

    @Override
    public Parts open(InputStream in, OptionalInt size) throws IOException {
        return open(in, new SizeAlone(size));
    }

    @Override
    public Parts open(InputStream in, Context context) throws IOException {
        return NpyArrays.open(in, context);
    }

    @Override
    public boolean readsSymbols() {
        return true;
    }
}

package sudoku.adapters.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.OptionalInt;
import sudoku.adapters.format.InputFormat;

/**
 * A kind of file that is known by its first bytes. Thread-safe.
 *
 * @param signatures the bytes that it may begin with, written as one character each
 */
record BinaryFormat(String name, List<String> signatures, Opener opener) implements InputFormat {
    // Lambdas, since a method reference would load its class before any such file is opened.
    static final InputFormat NPY =
            new BinaryFormat("npy", List.of(NpyHeader.MAGIC), (in, context) -> new NpyArrays(in, context));

    /** Its first bytes only say that it is a zip file, so it answers for all of those. */
    static final InputFormat XLSX =
            new BinaryFormat("xlsx", List.of("PK\3\4", "PK\5\6"), (in, context) -> new SheetParts(in, context));

    interface Opener {
        Parts open(InputStream in, Context context) throws IOException;
    }

    /** The context of a caller that gives only the size: no symbols, and no count of memory. */
    record SizeAlone(OptionalInt size, List<String> symbols) implements Context {
        @Override
        public void reserve(long bytes) {}
    }

    @Override
    public boolean recognises(byte[] head) {
        return signatures.stream().anyMatch(new String(head, ISO_8859_1)::startsWith);
    }

    @Override
    public Parts open(InputStream in, OptionalInt size) throws IOException {
        return open(in, new SizeAlone(size, List.of()));
    }

    @Override
    public Parts open(InputStream in, Context context) throws IOException {
        return opener.open(in, context);
    }

    @Override
    public boolean readsSymbols() {
        return true;
    }
}

package sudoku.adapters.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.function.Supplier;
import sudoku.adapters.format.Decoding;
import sudoku.adapters.format.request.Request;
import sudoku.application.RefusedException;

/**
 * An input named on the command line.
 *
 * @param name what reports call it
 * @param bytes its length, or −1 if that is not known beforehand
 */
record Operand(String name, long bytes, boolean isStandardInput, Supplier<InputStream> opener) {
    private static final int MOST_REGION_BYTES = 1 << 20;

    /** A file if one has that name, and otherwise a board if it looks like one. */
    static Operand of(String text, Request<?> request, Terminal terminal) {
        if (text.equals("-")) {
            return new Operand("stdin", -1, true, terminal::in);
        }
        File file = new File(text);
        if (!file.exists() && request.looksLikeBoard(text)) {
            byte[] board = text.getBytes(UTF_8);
            return new Operand("argument", board.length, false, () -> new ByteArrayInputStream(board));
        }
        return new Operand(text, file.isFile() || !file.exists() ? file.length() : -1, false, () -> open(file));
    }

    /** The labels in the file of that name, or else the text itself. */
    static String textOfRegions(String text) throws IOException {
        File file = new File(text);
        if (!file.exists() && !text.matches(".{1,60}\\.[a-z]{2,5}")) {
            return text;
        }
        try (InputStream in = open(file)) {
            byte[] labels = Decoding.asUtf8(Decoding.inflated(in)).readNBytes(MOST_REGION_BYTES + 1);
            if (labels.length > MOST_REGION_BYTES) {
                throw new RefusedException("longer than 1 MiB");
            }
            return new String(labels, UTF_8);
        } catch (RefusedException e) {
            throw new RefusedException("--regions " + text + ": " + e.getMessage());
        }
    }

    /** Throws {@link RefusedException} if it cannot be opened. */
    InputStream open() {
        return opener.get();
    }

    /** A plain read of a silent pipe cannot be interrupted, and would hold up a run whose output has been closed. */
    static InputStream interruptible(FileInputStream pipe) {
        return new FilterInputStream(pipe) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                return pipe.getChannel().read(ByteBuffer.wrap(buffer, offset, length));
            }
        };
    }

    private static InputStream open(File file) {
        try {
            return file.isFile() ? new FileInputStream(file) : interruptible(new FileInputStream(file));
        } catch (FileNotFoundException e) {
            if (!file.exists()) {
                throw new RefusedException("no such file");
            }
            throw new RefusedException(
                    file.isDirectory() ? "is a folder, not a file" : "cannot be opened: " + e.getMessage());
        }
    }
}

package sudoku.adapters.format.internal.input;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.Collection;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.internal.dialect.Dialect;
import sudoku.adapters.format.internal.sniff.Framers;
import sudoku.adapters.format.internal.sniff.Options;
import sudoku.adapters.format.internal.sniff.Sniffer;
import sudoku.adapters.format.internal.text.Decoding;
import sudoku.adapters.format.internal.text.Lines;
import sudoku.application.Unreadable;

/**
 * One file or body, in whichever format recognises it. For one thread at a time. The caller closes the stream.
 *
 * <p>Its methods throw {@link IOException} for an input that cannot be read, and {@link IllegalArgumentException} for
 * options that do not fit it. The message of either is for the user.
 */
public final class Input implements Closeable {
    public static final String NO_BOARD = "no board found";

    private static final int HEAD_BYTES = 16;

    private final InputFormat.Parts parts;
    private final Options options;
    private long skippedLines;
    private boolean started;
    private boolean broken;

    public Input(InputStream raw, Collection<InputFormat> formats, Options options) throws IOException {
        this.options = options;
        PushbackInputStream in = new PushbackInputStream(Decoding.inflated(raw), HEAD_BYTES);
        InputFormat format =
                formats.isEmpty() && options.format().isEmpty() ? null : formatOf(in, formats, options.format());
        parts = format != null ? format.open(in, options.size()) : InputFormat.Parts.of(new InputFormat.Text("", in));
    }

    /** Null for text. */
    private static @Nullable InputFormat formatOf(
            PushbackInputStream in, Collection<InputFormat> formats, String wanted) throws IOException {

        byte[] head = Decoding.peek(in, HEAD_BYTES);
        for (InputFormat format : formats) {
            if ((wanted.isEmpty() || wanted.equals(format.name())) && format.recognises(head)) {
                return format;
            }
        }
        if (!wanted.isEmpty() && !Sniffer.FORMATS.contains(wanted)) {
            throw new IOException("its first bytes are not those of the format " + wanted + ", which --format names");
        }
        return null;
    }

    /** The next part that has a board, or null at the end. */
    public @Nullable Section next() throws IOException {
        try {
            return broken ? null : nextPart();
        } catch (IOException | IllegalArgumentException e) {
            broken = true;
            if (!started) {
                throw e;
            }
            return Section.of("", new Unreadable(1, e.getMessage() + "; reading stops here"), options);
        } finally {
            started = true;
        }
    }

    private @Nullable Section nextPart() throws IOException {
        for (InputFormat.Part part = parts.next(); part != null; part = parts.next()) {
            if (part instanceof InputFormat.Boards boards) {
                options.requireNoFieldsOrSymbols("arrays");
                return Section.of("", boards, options);
            }
            InputFormat.Text text = (InputFormat.Text) part;
            Lines lines = new Lines(Decoding.asUtf8(text.text()));
            try {
                Dialect dialect = Sniffer.sniff(lines, options);
                if (dialect != null) {
                    return new Section(text.name(), Framers.of(lines, dialect), dialect, options);
                }
            } catch (IOException | IllegalArgumentException refused) {
                if (text.name().isEmpty()) {
                    throw refused;
                }
                return Section.of(text.name(), new Unreadable(1, String.valueOf(refused.getMessage())), options);
            }
            skippedLines += lines.nextLine() - 1;
        }
        return null;
    }

    /** The lines of the parts that had no board. */
    public long skippedLines() {
        return skippedLines;
    }

    @Override
    public void close() throws IOException {
        parts.close();
    }
}

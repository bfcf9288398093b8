package sudoku.adapters.format.internal.input;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.format.Decoding;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.internal.documents.read.Documents;
import sudoku.adapters.format.internal.documents.read.Head;
import sudoku.adapters.format.internal.options.Reading;
import sudoku.application.RefusedException;
import sudoku.application.Unreadable;
import sudoku.boardtext.BoardText;
import sudoku.boardtext.TextOptions;

/**
 * One file or body, in whichever format recognises it, as a series of sections. For one thread at a time. The caller
 * closes the stream.
 */
public final class Input implements AutoCloseable {
    private static final int HEAD_BYTES = 16;

    private final String source;
    private final Reading reading;
    private final Setup setup;
    private final boolean paired;
    private final Meter meter;

    /** Its first line may be shorter than the signs of gzip, an encoding or a format, so nothing waits for those. */
    private final boolean isLiveJson;

    private final @Nullable InputFormat format;
    private final InputFormat.Parts parts;

    /** The section that is in use. The first is made at once, and waits here until it is asked for. */
    private @Nullable Section section;

    /** The reader of that section, if it is text. It may hold a temporary file. */
    private @Nullable BoardText openText;

    private boolean started;
    private boolean broken;
    private long skippedBefore;

    /**
     * Reads as far as the first board, which shows most mistakes.
     *
     * @param paired whether it holds the puzzles of {@code --puzzle}, or their answers
     * @throws RefusedException if it cannot be read, or the options do not fit it
     */
    public Input(String source, InputStream raw, Reading reading, Setup setup, boolean paired) {
        this.source = source;
        this.reading = reading;
        this.setup = setup;
        this.paired = paired;
        this.meter = new Meter(setup.allowance);
        try {
            boolean mayWait = reading.live()
                    && reading.namesBothFields()
                    && List.of("", "json").contains(reading.format());
            InputStream bytes = mayWait ? new BufferedInputStream(raw) : raw;
            isLiveJson = mayWait && startsWithBrace(bytes);
            PushbackInputStream in = new PushbackInputStream(isLiveJson ? bytes : Decoding.inflated(bytes), HEAD_BYTES);
            format = isLiveJson ? null : formatOf(in);
            parts = format == null
                    ? InputFormat.Parts.of(new InputFormat.Text("", in))
                    : format.open(in, new FormatContext(reading, setup.allowance, paired || reading.isGrading()));
        } catch (IOException | IllegalArgumentException cause) {
            throw refusal(cause);
        }
        try {
            section = nextSection();
        } catch (IOException | IllegalArgumentException cause) {
            close();
            throw refusal(cause);
        } catch (RuntimeException | Error failure) {
            close();
            throw failure;
        }
    }

    /** The next section that has a board, or null at the end. Where the input breaks off, the last one says so. */
    public @Nullable Section next() {
        if (started && section != null) {
            skippedBefore += section.skippedLines();
            try {
                section = broken ? null : nextSection();
            } catch (IOException | IllegalArgumentException cause) {
                broken = true;
                section = fault(new Heading.Part("", null, false), cause.getMessage() + "; reading stops here");
            }
        }
        started = true;
        return section;
    }

    /** Empty lines, frames, headers, comments and prose, in the sections that have been read. */
    public long skippedLines() {
        return skippedBefore + (section == null ? 0 : section.skippedLines());
    }

    /** Frees what its format took, such as a temporary file. */
    @Override
    public void close() {
        try (parts) {
            closeText();
        } catch (IOException e) {
            throw new IllegalStateException("cannot remove a temporary file", e);
        }
    }

    private void closeText() throws IOException {
        if (openText != null) {
            openText.close();
            openText = null;
        }
    }

    /** Null for text. */
    private @Nullable InputFormat formatOf(PushbackInputStream in) throws IOException {
        String wanted = reading.format();
        byte[] head = in.readNBytes(setup.formats.isEmpty() ? 0 : HEAD_BYTES);
        in.unread(head);
        for (InputFormat each : setup.formats) {
            if ((wanted.isEmpty() || wanted.equals(each.name())) && each.recognises(head)) {
                return each;
            }
        }
        if (!wanted.isEmpty() && !TextOptions.LAYOUTS.contains(wanted)) {
            throw new IOException("its first bytes are not those of the format " + wanted + ", which --format names");
        }
        return null;
    }

    private static boolean startsWithBrace(InputStream buffered) throws IOException {
        buffered.mark(1);
        int first = buffered.read();
        buffered.reset();
        return first == '{';
    }

    private @Nullable Section nextSection() throws IOException {
        for (InputFormat.Part part = parts.next(); part != null; part = parts.next()) {
            String sheet = parts.sheet().orElse(null);
            if (sheet == null && reading.sheet() != null) {
                throw new IllegalArgumentException("it is no workbook, so it has no sheet for --sheet");
            }
            Heading.Part where = new Heading.Part(nameOf(part, sheet), sheet, parts.hasSeveralSheets());
            try {
                Section found = part instanceof InputFormat.Text text
                        ? ofText(text.text(), where)
                        : ofBoards((InputFormat.Boards) part, where);
                if (found != null) {
                    return found;
                }
            } catch (IOException | IllegalArgumentException refused) {
                if (where.name().isEmpty()) {
                    throw refused;
                }
                return fault(where, String.valueOf(refused.getMessage())); // the other sheets are still read
            }
        }
        return null;
    }

    /** Null if it has no board. */
    private @Nullable Section ofText(InputStream in, Heading.Part where) throws IOException {
        Head head = Head.of(
                isLiveJson ? in : Decoding.asUtf8(format == null ? in : meter.of(in)), reading.namesBothFields());
        Documents documents = head.documents();
        if (documents != null) {
            return ofDocuments(documents, head.isJson() ? "json" : "", where);
        }
        BinaryData.refuse(head);
        KeptFields kept = new KeptFields(reading, paired, where.sheet());
        closeText();
        BoardText text = BoardText.open(head, kept.applyTo(reading.forText()));
        openText = text;
        if (text.size() == 0) {
            skippedBefore += text.skippedLines();
            return null;
        }
        String name = where.name();
        String note = name.isEmpty() || text.note().isEmpty() ? name + text.note() : name + ": " + text.note();
        Heading heading = new Heading(source, where, note, text.size(), text::symbols);
        return new Section(heading, new Records.OfText(text), kept, reading, setup);
    }

    /** @param layout what {@code --format} may call them */
    private Section ofDocuments(Documents documents, String layout, Heading.Part where) {
        if (format == null && !reading.format().isEmpty() && !reading.format().equals(layout)) {
            throw new IllegalArgumentException("it holds variant puzzles, but --format names " + reading.format());
        }
        KeptFields kept = new KeptFields(reading, paired, where.sheet());
        Records records = new DocumentRecords(documents, kept, reading, setup);
        Heading heading = new Heading(source, where, where.name(), Section.NOMINAL_SIZE, Heading::numbers);
        return new Section(heading, records, kept, reading, setup);
    }

    private Section ofBoards(InputFormat.Boards boards, Heading.Part where) {
        KeptFields kept = new KeptFields(reading, paired, where.sheet());
        List<String> symbols = reading.shape().symbols();
        String kind = where.sheet() == null ? "the boards are arrays" : "the boards are grids";
        if (reading.field() != null || reading.puzzleField() != null || kept.needFields()) {
            throw new IllegalArgumentException(kind + ", which have no field to name");
        }
        if (!symbols.isEmpty() && !requireNonNull(format).readsSymbols()) {
            throw new IllegalArgumentException(kind + ", which have no symbols for --symbols");
        }
        List<String> written = symbols.isEmpty() ? parts.symbols() : symbols;
        Heading heading = new Heading(
                source,
                where,
                where.name(),
                boards.size(),
                size -> size == written.size() ? written : Heading.numbers(size));
        return new Section(heading, new FormatBoards(meter.of(boards)), kept, reading, setup);
    }

    private Section fault(Heading.Part where, String cause) {
        Heading heading = new Heading(source, where, where.name(), Section.NOMINAL_SIZE, Heading::numbers);
        return Section.ofFault(heading, new Unreadable(1, cause), reading, setup);
    }

    private static String nameOf(InputFormat.Part part, @Nullable String sheet) {
        if (part instanceof InputFormat.Text text && !text.name().isEmpty()) {
            return text.name();
        }
        return sheet == null ? "" : "sheet '" + sheet + "'";
    }

    private static RefusedException refusal(Exception cause) {
        return new RefusedException(String.valueOf(cause.getMessage()));
    }

    private record FormatContext(Reading reading, Allowance allowance, boolean isPaired)
            implements InputFormat.Context {
        @Override
        public Optional<String> sheet() {
            return Optional.ofNullable(reading.sheet());
        }

        @Override
        public OptionalInt size() {
            return reading.size();
        }

        @Override
        public List<String> symbols() {
            return reading.shape().symbols();
        }

        @Override
        public void reserve(long bytes) {
            allowance.reserve(bytes);
        }
    }
}

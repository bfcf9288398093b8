package sudoku.adapters.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.LongConsumer;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.InputFormat.Boards;
import sudoku.adapters.format.InputFormat.Context;
import sudoku.adapters.format.InputFormat.Part;
import sudoku.adapters.format.InputFormat.Parts;
import sudoku.adapters.format.InputFormat.Text;
import sudoku.adapters.format.read.BoardReader;
import sudoku.adapters.format.read.InputException;
import sudoku.application.BoardSource;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;

/** What a format makes of a file, as strings. An exception that the interface allows is the last, after "error: ". */
final class Reading {
    private Reading() {}

    /** A context with a symbol for each character, and a host that hears what is reserved. */
    record Asked(String characters, LongConsumer host, String sheetName, boolean isPaired) implements Context {
        Asked(String characters, LongConsumer host) {
            this(characters, host, "", false);
        }

        Asked(String characters) {
            this(characters, bytes -> {});
        }

        @Override
        public OptionalInt size() {
            return characters.isEmpty() ? OptionalInt.empty() : OptionalInt.of(characters.length());
        }

        @Override
        public List<String> symbols() {
            return characters.chars().mapToObj(Character::toString).toList();
        }

        @Override
        public Optional<String> sheet() {
            return sheetName.isEmpty() ? Optional.empty() : Optional.of(sheetName);
        }

        @Override
        public void reserve(long bytes) {
            host.accept(bytes);
        }
    }

    /** "LINE: BOARD" or "LINE: CAUSE" for each entry. */
    static List<String> entries(InputFormat format, byte[] file) {
        return entries(format, new ByteArrayInputStream(file), OptionalInt.empty());
    }

    static List<String> entries(InputFormat format, InputStream in, OptionalInt size) {
        return entries(format, in, new BinaryFormat.SizeAlone(size, List.of()));
    }

    static List<String> entries(InputFormat format, byte[] file, Context context) {
        return entries(format, new ByteArrayInputStream(file), context);
    }

    private static List<String> entries(InputFormat format, InputStream in, Context context) {
        List<String> found = new ArrayList<>();
        try (Parts parts = format.open(in, context)) {
            for (Part part = parts.next(); part != null; part = parts.next()) {
                BoardSource source = part instanceof Boards boards ? boards.source() : boardsIn((Text) part);
                for (BoardSource.Batch batch = source.next(); batch != null; batch = source.next()) {
                    batch.read().forEach(entry -> found.add(describe(entry)));
                }
            }
        } catch (IOException | UncheckedIOException | InputException e) {
            found.add("error: " + e.getMessage());
        }
        return found;
    }

    /** A part of a file need not have a board. */
    private static BoardSource boardsIn(Text part) {
        try {
            return BoardReader.open(part.text());
        } catch (InputException e) {
            if (!e.getMessage().equals("no board found")) {
                throw e;
            }
            return () -> null;
        }
    }

    /** The name of each sheet, and then its text. */
    static List<String> sheets(byte[] workbook) {
        List<String> found = new ArrayList<>();
        try (Parts parts = BinaryFormat.XLSX.open(new ByteArrayInputStream(workbook), OptionalInt.empty())) {
            for (Part part = parts.next(); part != null; part = parts.next()) {
                Text sheet = (Text) part;
                found.add(sheet.name());
                ByteArrayOutputStream csv = new ByteArrayOutputStream();
                try {
                    sheet.text().transferTo(csv);
                } finally {
                    found.add(csv.toString(UTF_8));
                }
            }
        } catch (IOException e) {
            found.add("error: " + e.getMessage());
        }
        return found;
    }

    private static String describe(Entry entry) {
        return entry.line() + ": " + (entry instanceof Submission one ? one.board() : ((Unreadable) entry).error());
    }
}

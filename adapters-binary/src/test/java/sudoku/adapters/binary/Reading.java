package sudoku.adapters.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.InputFormat.Boards;
import sudoku.adapters.format.InputFormat.Part;
import sudoku.adapters.format.InputFormat.Parts;
import sudoku.adapters.format.InputFormat.Text;
import sudoku.adapters.format.read.BoardReader;
import sudoku.adapters.format.read.CheckOptions;
import sudoku.application.BoardSource;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;

/** What a format makes of a file, as strings. An exception that the interface allows is the last, after "error: ". */
final class Reading {
    private Reading() {}

    /** "LINE: BOARD" or "LINE: CAUSE" for each entry. */
    static List<String> entries(InputFormat format, byte[] file) {
        return entries(format, new ByteArrayInputStream(file), OptionalInt.empty());
    }

    static List<String> entries(InputFormat format, InputStream in, OptionalInt size) {
        List<String> found = new ArrayList<>();
        try (Parts parts = format.open(in, size)) {
            for (Part part = parts.next(); part != null; part = parts.next()) {
                BoardSource source = part instanceof Boards boards
                        ? boards.source()
                        : BoardReader.open(((Text) part).text(), CheckOptions.parse(Map.of()), null);
                for (BoardSource.Batch batch = source.next(); batch != null; batch = source.next()) {
                    batch.read().forEach(entry -> found.add(describe(entry)));
                }
            }
        } catch (IOException | UncheckedIOException e) {
            found.add("error: " + e.getMessage());
        }
        return found;
    }

    /** The name of each sheet, and then its text. */
    static List<String> sheets(byte[] workbook) {
        List<String> found = new ArrayList<>();
        try (Parts parts = new XlsxFormat().open(new ByteArrayInputStream(workbook), OptionalInt.empty())) {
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

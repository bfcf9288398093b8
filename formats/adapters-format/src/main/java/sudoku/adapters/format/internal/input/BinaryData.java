package sudoku.adapters.format.internal.input;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.read.Head;

/** Refuses data that is no text and that no format has recognised, by name where it is known. */
final class BinaryData {
    private static final int LOOKED_AT = 64;

    private BinaryData() {}

    static void refuse(Head head) throws IOException {
        String start = head.start(LOOKED_AT);
        String known = known(start);
        if (known != null) {
            throw new IOException(known);
        }
        // Zero bytes further down spoil their own lines alone.
        int zero = start.indexOf(0);
        if (zero >= 0 && start.lastIndexOf('\n', zero - 2) < 0) {
            throw new IOException("this is binary data, or UTF-16 with no byte-order mark; save it as UTF-8 text");
        }
    }

    private static @Nullable String known(String start) {
        if (start.startsWith("PAR1\u0015")) {
            return "Parquet is not read; convert it with pandas.read_parquet(FILE).to_csv('boards.csv')";
        }
        if (start.startsWith("ARROW1")) {
            return "Arrow is not read; convert it with pandas.read_feather(FILE).to_csv('boards.csv')";
        }
        if (start.startsWith("\u00d0\u00cf\u0011\u00e0")) {
            return "an .xls workbook, or one with a password, is not read; save it as .xlsx or CSV";
        }
        if (start.startsWith("PK\3\4")) {
            return "a zip archive is not read as text; unpack it, or save a workbook as CSV";
        }
        if (start.startsWith("\u0093NUMPY")) {
            return "a NumPy array is not read as text; write it with numpy.savetxt";
        }
        if (start.startsWith("\u0080") && start.length() > 1 && start.charAt(1) <= 5) {
            return "a pickle is never loaded; write its boards with numpy.save or json.dump";
        }
        if (start.startsWith("%PDF-") || start.startsWith("\u0089PNG") || start.startsWith("\u00ff\u00d8\u00ff")) {
            return "a PDF or a picture is not read; type its board as text";
        }
        boolean packed =
                start.startsWith("(\u00b5/\u00fd") || start.startsWith("\u00fd7zXZ") || start.startsWith("1AY&SY", 4);
        return packed ? "of compressed files only gzip is read; unpack it with zstd -d, unxz or bunzip2" : null;
    }
}

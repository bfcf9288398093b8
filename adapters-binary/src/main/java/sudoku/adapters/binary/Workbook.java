package sudoku.adapters.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Iterator;
import org.apache.commons.io.IOUtils;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.InputFormat.Part;
import sudoku.adapters.format.InputFormat.Parts;
import sudoku.adapters.format.InputFormat.Text;

/** The sheets of a workbook in order, each as CSV. For one thread at a time. */
final class Workbook implements Parts {
    /** No number formats, and a number that cannot be parsed is kept as its text. */
    private static final ReadingOptions VALUES = new ReadingOptions(false, true);

    private static final int HEAD_BYTES = 512;
    private static final int FIRST_NAME_AT = 30;

    private final ReadableWorkbook workbook;
    private final Iterator<Sheet> sheets;
    private final CellText cellText;
    private long csvLength;
    private @Nullable SheetCsv current;

    private Workbook(ReadableWorkbook workbook, CellText cellText) {
        this.workbook = workbook;
        this.sheets = workbook.getSheets().iterator();
        this.cellText = cellText;
    }

    /** A zip file is read from its end, so it goes to disk first. That file loses its name as soon as it is open. */
    static Parts open(InputStream in) throws IOException {
        byte[] head = in.readNBytes(HEAD_BYTES);
        refuseOtherKinds(head);
        try (TemporaryFile file = new TemporaryFile()) {
            try (OutputStream out = Files.newOutputStream(file.path())) {
                out.write(head);
                Limit.INFLATED.check(head.length + IOUtils.copyLarge(in, out, 0, Limit.INFLATED.most()));
            }
            try {
                Tally tally = ZipInspection.of(file.path());
                return new Workbook(
                        new ReadableWorkbook(file.path().toFile(), VALUES), new CellText(tally.lacksStoredValues));
            } catch (IOException | RuntimeException e) {
                throw Refusal.of(e);
            }
        }
    }

    /** These show in the name of their first part, so even a large one is named at once. */
    private static void refuseOtherKinds(byte[] head) throws Refusal {
        String text = new String(head, ISO_8859_1);
        if (text.startsWith("mimetype", FIRST_NAME_AT)) {
            throw new Refusal("an OpenDocument file such as .ods; save it as .xlsx or CSV");
        }
        int nameLength = text.length() > FIRST_NAME_AT ? text.charAt(26) | text.charAt(27) << 8 : 0;
        if (text.startsWith(".npy", FIRST_NAME_AT + nameLength - ".npy".length())) {
            throw new Refusal("a NumPy archive (.npz); unzip it, and give the .npy files that it holds");
        }
    }

    @Override
    public @Nullable Part next() throws IOException {
        closeSheet();
        if (!sheets.hasNext()) {
            return null;
        }
        Sheet sheet = sheets.next();
        String name = "sheet '" + sheet.getName() + "'";
        try {
            SheetExtent extent = SheetExtent.of(sheet, cellText, csvLength);
            csvLength += extent.csvLength();
            current = new SheetCsv(new SheetRows(sheet), extent, cellText);
            return new Text(name, current);
        } catch (Refusal e) {
            throw new Refusal(name + ": " + e.getMessage());
        }
    }

    @Override
    public void close() throws IOException {
        try (workbook) {
            closeSheet();
        }
    }

    private void closeSheet() {
        if (current != null) {
            current.close();
            current = null;
        }
    }
}

package sudoku.adapters.binary;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.channels.FilterSeekableByteChannel;
import org.apache.commons.io.input.BoundedInputStream;

/** Goes through every part of a zip file before fastexcel does, which has no limits and checks no checksum. */
final class ZipInspection {
    private ZipInspection() {}

    /** What was found in a workbook that is whole and within every {@link Limit}. */
    static Tally of(Path file) throws IOException {
        try (Metered channel = new Metered(Files.newByteChannel(file));
                ZipFile zip = channel.openZip()) {
            if (zip.getEntry("[Content_Types].xml") == null) {
                throw noWorkbook();
            }
            if (zip.getEntry("xl/workbook.bin") != null) {
                throw new Refusal("a binary Excel workbook (.xlsb); save it as .xlsx or CSV");
            }
            List<ZipArchiveEntry> parts = Collections.list(zip.getEntries());
            long inflated = 0;
            long largest = 0;
            for (ZipArchiveEntry part : parts) {
                Limit.INFLATED.check(part.getSize());
                inflated += part.getSize();
                largest = Math.max(largest, part.getSize());
            }
            Limit.INFLATED.check(inflated);

            Tally tally = new Tally();
            for (ZipArchiveEntry part : parts) {
                inspect(zip, part, tally);
            }
            if (tally.sheets == 0) {
                throw noWorkbook();
            }
            if (tally.lacksString()) {
                throw Refusal.damaged("a cell names a shared string that it lacks");
            }
            tally.spend(tally.sheets * largest / 4); // all sheets may name the same part
            return tally;
        }
    }

    private static void inspect(ZipFile zip, ZipArchiveEntry part, Tally tally) throws IOException {
        if (!zip.canReadEntryData(part)
                || (part.getMethod() != ZipEntry.DEFLATED && part.getMethod() != ZipEntry.STORED)) {
            throw new Refusal("the workbook is encrypted or packed in an unusual way; save it again as .xlsx or CSV");
        }
        // One byte past the declared size shows that the size is false, however much more there is.
        try (BoundedInputStream bounded = BoundedInputStream.builder()
                .setInputStream(zip.getInputStream(part))
                .setMaxCount(part.getSize() + 1)
                .get()) {
            CheckedInputStream data = new CheckedInputStream(bounded, new CRC32());
            XmlInspection.run(part.getName(), data, tally);
            data.transferTo(OutputStream.nullOutputStream());
            if (bounded.getCount() != part.getSize() || data.getChecksum().getValue() != part.getCrc()) {
                throw Refusal.damaged(part.getName() + " does not match its size or checksum");
            }
        }
    }

    private static Refusal noWorkbook() {
        return new Refusal("a zip file that is no Excel workbook; unzip it, and give the files that it holds");
    }

    /** Counts what is read while a zip file is opened, since all of that stays in memory. */
    private static final class Metered extends FilterSeekableByteChannel<SeekableByteChannel> {
        private long count;
        private boolean opening = true;

        Metered(SeekableByteChannel channel) {
            super(channel);
        }

        ZipFile openZip() throws IOException {
            try {
                return ZipFile.builder().setSeekableByteChannel(this).get();
            } catch (IOException e) {
                Limit.DIRECTORY.check(count);
                throw new Refusal("the workbook or zip file is cut short or damaged: it has no list of its parts");
            } finally {
                opening = false;
            }
        }

        @Override
        public int read(ByteBuffer buffer) throws IOException {
            if (opening) {
                count += buffer.remaining();
                Limit.DIRECTORY.check(count);
            }
            return super.read(buffer);
        }
    }
}

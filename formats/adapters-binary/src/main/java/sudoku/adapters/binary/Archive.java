package sudoku.adapters.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** The zip file around a workbook, known to be whole and within the {@link Limit}s. For one thread at a time. */
final class Archive implements Closeable {
    static final String CONTENT_TYPES = "[Content_Types].xml";

    private static final int HEAD_BYTES = 512;
    private static final int FIRST_NAME_AT = 30;

    /** The heap of a part's entry, beside its name. */
    private static final int ENTRY_BYTES = 600;

    private final ZipFile zip;
    private final Memory memory;
    private final Map<String, ZipArchiveEntry> parts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private Archive(ZipFile zip, Memory memory) {
        this.zip = zip;
        this.memory = memory;
    }

    /** A zip file is read from its end, so it goes to disk first. */
    static Archive open(InputStream in, Memory memory) throws IOException {
        byte[] head = in.readNBytes(HEAD_BYTES);
        refuseOtherKinds(head);
        SeekableByteChannel file = temporaryFile();
        try {
            OutputStream out = Channels.newOutputStream(file);
            out.write(head);
            Limit.INFLATED.check(head.length + IOUtils.copyLarge(in, out, 0, Limit.INFLATED.most()));
            Archive archive = new Archive(new MeteredChannel(file).openZip(), memory);
            archive.inspect();
            return archive;
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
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

    /** The system deletes it however the process ends. */
    private static SeekableByteChannel temporaryFile() throws IOException {
        try {
            return Files.newByteChannel(Files.createTempFile("sudoku-", ".xlsx"), READ, WRITE, DELETE_ON_CLOSE);
        } catch (IOException e) {
            String folder = System.getProperty("java.io.tmpdir");
            throw new IOException("a workbook needs a temporary file, and none can be made in " + folder, e);
        }
    }

    private void inspect() throws Refusal {
        List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
        entries.forEach(part -> parts.putIfAbsent(part.getName(), part));
        if (!has(CONTENT_TYPES)) {
            throw noWorkbook();
        }
        if (has("xl/workbook.bin")) {
            throw new Refusal("a binary Excel workbook (.xlsb); save it as .xlsx or CSV");
        }
        long inflated = 0;
        for (ZipArchiveEntry part : entries) {
            Limit.INFLATED.check(part.getSize());
            inflated += part.getSize();
            memory.hold(ENTRY_BYTES + 3L * part.getName().length());
        }
        Limit.INFLATED.check(inflated);
        for (ZipArchiveEntry part : entries) {
            verify(part);
        }
    }

    private void verify(ZipArchiveEntry part) throws Refusal {
        if (!zip.canReadEntryData(part)
                || (part.getMethod() != ZipEntry.DEFLATED && part.getMethod() != ZipEntry.STORED)) {
            throw new Refusal("the workbook is encrypted or packed in an unusual way; save it again as .xlsx or CSV");
        }
        try (CheckedInputStream data = new CheckedInputStream(zip.getInputStream(part), new CRC32())) {
            // One byte past the declared size shows that the size is false, however much more there is.
            long size = IOUtils.copyLarge(data, OutputStream.nullOutputStream(), 0, part.getSize() + 1);
            if (size != part.getSize() || data.getChecksum().getValue() != part.getCrc()) {
                throw Refusal.damaged(part.getName() + " does not match its size or checksum");
            }
        } catch (IOException | IllegalArgumentException e) {
            throw Refusal.of(e);
        }
    }

    static Refusal noWorkbook() {
        return new Refusal("a zip file that is no Excel workbook; unzip it, and give the files that it holds");
    }

    boolean has(String part) {
        return parts.containsKey(part);
    }

    /** In bytes, once inflated. */
    long size(String part) throws Refusal {
        return entry(part).getSize();
    }

    XmlPart xml(String part) throws Refusal {
        try {
            return new XmlPart(zip.getInputStream(entry(part)), memory);
        } catch (IOException e) {
            throw Refusal.of(e);
        }
    }

    private ZipArchiveEntry entry(String part) throws Refusal {
        ZipArchiveEntry entry = parts.get(part);
        if (entry == null) {
            throw Refusal.damaged("one of its parts is missing");
        }
        return entry;
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}

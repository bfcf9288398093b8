package sudoku.adapters.binary;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * Counts what is read while a zip file is opened, since all of that stays in memory. Commons IO has a filter to extend,
 * but not in the older versions that a host may bring.
 */
final class MeteredChannel implements SeekableByteChannel {
    private final SeekableByteChannel file;
    private long count;
    private boolean opening = true;

    MeteredChannel(SeekableByteChannel file) {
        this.file = file;
    }

    ZipFile openZip() throws Refusal {
        try {
            return ZipFile.builder().setSeekableByteChannel(this).get();
        } catch (IOException | RuntimeException e) {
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
        return file.read(buffer);
    }

    @Override
    public long position() throws IOException {
        return file.position();
    }

    @Override
    public SeekableByteChannel position(long position) throws IOException {
        file.position(position);
        return this;
    }

    @Override
    public long size() throws IOException {
        return file.size();
    }

    @Override
    public int write(ByteBuffer buffer) {
        throw new NonWritableChannelException();
    }

    @Override
    public SeekableByteChannel truncate(long size) {
        throw new NonWritableChannelException();
    }

    @Override
    public boolean isOpen() {
        return file.isOpen();
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}

package sudoku.adapters.format.read;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The buffers of one input. Used again, they stay in the processor's cache. Thread-safe. */
final class Buffers {
    private final Queue<byte[]> free = new ConcurrentLinkedQueue<>();

    /** At least so long, with any content. */
    byte[] take(int length) {
        byte[] buffer = free.poll();
        return buffer != null && buffer.length >= length ? buffer : new byte[length];
    }

    /** Nobody may use it after this. */
    void giveBack(byte[] buffer) {
        free.add(buffer);
    }
}

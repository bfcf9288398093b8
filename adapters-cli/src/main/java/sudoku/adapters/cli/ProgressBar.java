package sudoku.adapters.cli;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Shows how a run of more than a second is getting on. It watches the streams, so the core knows nothing of it. */
final class ProgressBar implements AutoCloseable {
    private static final int DELAY_MILLIS = 1000;
    private static final int REDRAW_MILLIS = 200;
    private static final int WIDTH = 24;

    private final Terminal terminal;
    private final long totalBytes;
    private final long start = System.nanoTime();
    private final AtomicLong bytes = new AtomicLong();
    private final AtomicLong boards = new AtomicLong();
    private @Nullable Timer timer;

    private ProgressBar(Terminal terminal, long totalBytes) {
        this.terminal = terminal;
        this.totalBytes = totalBytes;
    }

    /** It shows nothing unless standard error is a terminal, nor while someone types the input. */
    static ProgressBar on(Terminal terminal, List<Operand> operands) {
        long total = 0;
        boolean typed = false;
        for (Operand operand : operands) {
            total = total < 0 || operand.bytes() < 0 ? -1 : total + operand.bytes();
            typed |= operand.isStandardInput() && terminal.inIsTerminal();
        }
        ProgressBar bar = new ProgressBar(terminal, total);
        if (terminal.hasStatusLine() && !typed) {
            bar.startDrawing();
        }
        return bar;
    }

    /** The line for a share from 0 to 1, or for a negative one if the input's length is unknown. */
    static String line(double share, long boards, double seconds) {
        String rate = String.format(Locale.ROOT, "%,d boards  %,.0f boards/s", boards, boards / seconds);
        if (share <= 0) {
            return rate;
        }
        int done = (int) (share * WIDTH);
        long left = (long) Math.ceil(seconds * (1 - share) / share);
        return String.format(
                Locale.ROOT,
                "[%s%s] %2d%%  %s  %d:%02d left",
                "#".repeat(done),
                "-".repeat(WIDTH - done),
                (int) (share * 100),
                rate,
                left / 60,
                left % 60);
    }

    void count(int reports) {
        boards.addAndGet(reports);
    }

    InputStream watch(InputStream input) {
        return new FilterInputStream(input) {
            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int read = in.read(buffer, offset, length);
                bytes.addAndGet(Math.max(read, 0));
                return read;
            }
        };
    }

    private synchronized void startDrawing() {
        timer = new Timer("sudoku-progress", true);
        timer.schedule(
                new TimerTask() {
                    @Override
                    public void run() {
                        draw();
                    }
                },
                DELAY_MILLIS,
                REDRAW_MILLIS);
    }

    private synchronized void draw() {
        if (timer != null) {
            // Reading runs ahead of checking, so a file that has been read whole says nothing of the time left.
            double share = bytes.get() < totalBytes ? (double) bytes.get() / totalBytes : -1;
            terminal.status(line(share, boards.get(), (System.nanoTime() - start) / 1e9));
        }
    }

    @Override
    public synchronized void close() {
        if (timer != null) {
            timer.cancel();
            timer = null;
            terminal.status("");
        }
    }
}

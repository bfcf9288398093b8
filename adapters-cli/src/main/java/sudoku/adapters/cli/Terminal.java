package sudoku.adapters.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import sudoku.adapters.format.Printable;
import sudoku.adapters.format.request.Audience;

/** The three standard streams, and a status line that makes way for whatever else is written. Thread-safe. */
final class Terminal implements Audience {
    private static final String ERASE_LINE = "\r\033[K";

    private final InputStream in;
    private final WholeLines out;
    private final PrintStream err;

    /** The numbers of the streams that are terminals, such as "02". */
    private final String terminals;

    private final Map<String, String> environment;
    private boolean statusShown;
    private boolean stopped;

    Terminal(InputStream in, OutputStream out, OutputStream err, String terminals, Map<String, String> environment) {
        this.in = in;
        this.out = new WholeLines((bytes, length) -> write(out, bytes, length));
        this.err = new PrintStream(err, true, UTF_8);
        this.terminals = terminals;
        this.environment = environment;
    }

    /** Java cannot ask of each stream whether it is a terminal, so the launcher says which are. */
    static Terminal ofProcess() {
        String terminals = System.getProperty("sudoku.terminals");
        if (terminals == null) {
            System.setProperty("jdk.console", "java.base"); // or Java 22 to 24 have a console even in a pipe
            terminals = Objects.isNull(System.console()) ? "" : "01";
        }
        Terminal terminal = new Terminal(
                Operand.interruptible(new FileInputStream(FileDescriptor.in)),
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                terminals,
                System.getenv());
        Runtime.getRuntime().addShutdownHook(new Thread(terminal::stop));
        return terminal;
    }

    /** Closing it leaves standard input open. */
    InputStream in() {
        return new FilterInputStream(in) {
            @Override
            public void close() {}
        };
    }

    /** For one thread. */
    OutputStream out() {
        return out;
    }

    boolean inIsTerminal() {
        return terminals.contains("0");
    }

    @Override
    public boolean colour() {
        return terminals.contains("1")
                && !isDumb()
                && environment.getOrDefault("NO_COLOR", "").isEmpty();
    }

    boolean hasStatusLine() {
        return terminals.contains("2") && !isDumb();
    }

    /** Only a person reads it: in a log it would be taken for an error. */
    @Override
    public void aside(String note) {
        if (terminals.contains("2")) {
            error(note);
        }
    }

    @Override
    public synchronized void error(String message) {
        status("");
        err.println("sudoku: " + Printable.of(message));
    }

    synchronized void usage(CommandSpec command) {
        err.print(command.commandLine().getUsageMessage(Ansi.OFF));
    }

    /** Shows a line until the next output; "" takes it away. */
    synchronized void status(String line) {
        if (!stopped && (statusShown || !line.isEmpty())) {
            // With wrapping off, a narrow terminal cuts the line instead of scrolling.
            err.print(ERASE_LINE + (line.isEmpty() ? "" : "\033[?7l" + line + "\033[?7h"));
            statusShown = !line.isEmpty();
        }
    }

    private synchronized void write(OutputStream to, byte[] bytes, int length) throws IOException {
        if (terminals.contains("1")) {
            status("");
        }
        if (!stopped) {
            to.write(bytes, 0, length);
        }
    }

    /** On Ctrl-C, lets the write in progress end and starts no other; but a reader that is stuck holds nobody up. */
    private void stop() {
        Thread last = new Thread(() -> {
            synchronized (this) {
                status("");
                stopped = true;
            }
        });
        last.start();
        try {
            last.join(2000);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean isDumb() {
        return "dumb".equals(environment.get("TERM"));
    }

    static String reason(UncheckedIOException failure) {
        return String.valueOf(
                Objects.requireNonNullElse(failure.getCause(), failure).getMessage());
    }

    /**
     * Whether a write failed because the reader has gone. The JDK gives no error code, only the system's message in the
     * user's language. So this writes to a closed pipe of its own, and compares the two messages.
     */
    static boolean isClosedPipe(UncheckedIOException failure) {
        String message = reason(failure);
        try {
            Pipe pipe = Pipe.open();
            pipe.source().close();
            try (Pipe.SinkChannel sink = pipe.sink()) {
                sink.write(ByteBuffer.allocate(1));
            }
        } catch (IOException closed) {
            if (message.equals(closed.getMessage())) {
                return true;
            }
        }
        return message.contains("pipe");
    }
}

package sudoku.adapters.http;

import com.sun.net.httpserver.Filter;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import sudoku.adapters.format.InputFormat;
import sudoku.application.CheckSudoku;
import sudoku.application.GradeAnswers;
import sudoku.application.SudokuChecker;

/** Starts servers that end with the test, and takes what is logged meanwhile off the console. */
final class Fixture extends Handler implements BeforeEachCallback, AfterEachCallback {
    private static final Logger ROOT = Logger.getLogger("");

    /** The clock by which requests are idle. It stands still unless a test moves it. */
    final AtomicLong nanoTime = new AtomicLong();

    final List<LogRecord> logged = new CopyOnWriteArrayList<>();
    private final List<Handler> console = List.of(ROOT.getHandlers());
    private final List<SudokuServer> servers = new ArrayList<>();

    Client serve() throws IOException {
        return serve(new SudokuChecker(), HttpLimits.DEFAULT);
    }

    Client serve(CheckSudoku checker, HttpLimits limits, Filter... filters) throws IOException {
        return serve(new SudokuHandler(checker).withLimits(limits), filters);
    }

    Client serve(InputFormat format, HttpLimits limits) throws IOException {
        CheckSudoku checker = new SudokuChecker();
        return serve(new SudokuHandler(checker, GradeAnswers.through(checker), List.of(format), limits));
    }

    private Client serve(SudokuHandler handler, Filter... filters) throws IOException {
        InetSocketAddress address = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
        SudokuServer server = new SudokuServer(handler, address, List.of(filters), nanoTime::get);
        servers.add(server);
        return new Client(server.uri());
    }

    /** Not in the common pool: the HTTP client delivers its replies there, and it may have only one thread. */
    CompletableFuture<Void> startClosingServers() {
        return CompletableFuture.runAsync(this::closeServers, stop -> new Thread(stop).start());
    }

    private void closeServers() {
        servers.forEach(SudokuServer::close);
    }

    List<String> messages() {
        return logged.stream().map(LogRecord::getMessage).toList();
    }

    /** The test's own timeout ends a wait in vain. */
    static void await(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(5);
        }
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        console.forEach(ROOT::removeHandler);
        ROOT.addHandler(this);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        closeServers();
        ROOT.removeHandler(this);
        console.forEach(ROOT::addHandler);
    }

    @Override
    public void publish(LogRecord entry) {
        logged.add(entry);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}

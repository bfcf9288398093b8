package sudoku.bootstrap;

import com.google.inject.Provider;
import com.sun.net.httpserver.Filter;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import sudoku.adapters.http.AccessLogFilter;
import sudoku.adapters.http.CorsFilter;
import sudoku.adapters.http.HttpLimits;
import sudoku.adapters.http.SudokuHandler;
import sudoku.adapters.http.SudokuServer;

/** {@code sudoku serve}. It starts one adapter from the other, which is wiring, so it lives here and in neither. */
final class ServeCommand implements Callable<Integer> {
    private final OptionSpec host = OptionSpec.builder("--host")
            .paramLabel("HOST")
            .type(String.class)
            .initialValue("127.0.0.1")
            .description("The address to listen on; the default is 127.0.0.1, this machine only.")
            .build();
    private final OptionSpec port = OptionSpec.builder("--port")
            .paramLabel("PORT")
            .type(int.class)
            .initialValue(8080)
            .description("The port; the default is 8080, and 0 picks a free one.")
            .build();
    private final OptionSpec origins = OptionSpec.builder("--allow-origin")
            .paramLabel("ORIGIN")
            .type(String[].class)
            .description("Let pages from this origin call the server; repeat it for more, or give '*' for all.")
            .build();
    private final OptionSpec accessLog = OptionSpec.builder("--access-log")
            .initialValue(false)
            .description("Write a line for each request to standard error.")
            .build();
    private final CommandSpec spec = CommandSpec.wrapWithoutInspection(this).name("serve");

    /** A provider, so that {@code check} does not pay for a handler. */
    private final Provider<SudokuHandler> handler;

    ServeCommand(Provider<SudokuHandler> handler) {
        this.handler = handler;
        spec.addOption(host).addOption(port).addOption(origins).addOption(accessLog);
        for (LimitOption limit : LimitOption.values()) {
            spec.addOption(limit.spec());
        }
        spec.usageMessage()
                .description("Serve the checker and its page over HTTP, until stopped.")
                .footerHeading("%nExample:%n")
                .footer("  sudoku serve --port 8080 --allow-origin https://game.example");
    }

    CommandSpec spec() {
        return spec;
    }

    @Override
    public Integer call() throws IOException {
        // The JDK's default takes two lines for each entry of the log.
        System.getProperties()
                .putIfAbsent("java.util.logging.SimpleFormatter.format", "%1$tFT%1$tT%1$tz %4$s %5$s%6$s%n");
        CompletableFuture<Throwable> fatal = firstFatalFailure();
        SudokuServer server = start(handler.get().withLimits(limits()), filters());
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        spec.commandLine().getOut().println("Listening on " + server.uri());
        throw new IOException("the server cannot go on: " + fatal.join()); // usually, a signal comes first
    }

    /**
     * Without the thread that accepts connections, or the watchdog, the process would live on and serve nobody. It is
     * better to exit and be restarted. The threads of requests are daemons, and are replaced.
     */
    private static CompletableFuture<Throwable> firstFatalFailure() {
        CompletableFuture<Throwable> fatal = new CompletableFuture<>();
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            if (thread.isDaemon()) {
                System.getLogger("sudoku").log(System.Logger.Level.ERROR, "A thread failed", failure);
            } else {
                fatal.complete(failure);
            }
        });
        return fatal;
    }

    private HttpLimits limits() {
        HttpLimits limits = HttpLimits.DEFAULT;
        for (LimitOption limit : LimitOption.values()) {
            Long value = spec.findOption(limit.flag()).getValue();
            try {
                limits = value == null ? limits : limit.set(limits, value);
            } catch (IllegalArgumentException e) {
                throw new ParameterException(spec.commandLine(), limit.flag() + ": " + e.getMessage(), e);
            }
        }
        return limits;
    }

    private List<Filter> filters() {
        List<Filter> filters = new ArrayList<>();
        if (accessLog.<Boolean>getValue()) {
            filters.add(new AccessLogFilter(System.err::println));
        }
        String[] allowed = origins.getValue();
        if (allowed != null) {
            try {
                filters.add(new CorsFilter(List.of(allowed)));
            } catch (IllegalArgumentException e) {
                throw new ParameterException(spec.commandLine(), "--allow-origin: " + e.getMessage(), e);
            }
        }
        return filters;
    }

    private SudokuServer start(SudokuHandler limited, List<Filter> filters) throws IOException {
        String name = host.getValue();
        int number = port.getValue();
        try {
            return SudokuServer.start(limited, new InetSocketAddress(name, number), filters);
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException("cannot listen on " + name + ":" + number + ": " + e.getMessage(), e);
        }
    }
}

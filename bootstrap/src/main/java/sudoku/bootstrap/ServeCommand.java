package sudoku.bootstrap;

import com.google.inject.Provider;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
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
    private final CommandSpec spec = CommandSpec.wrapWithoutInspection(this).name("serve");

    /** A provider, so that {@code check} does not pay for a handler. */
    private final Provider<SudokuHandler> handler;

    ServeCommand(Provider<SudokuHandler> handler) {
        this.handler = handler;
        spec.addOption(host).addOption(port);
        spec.usageMessage()
                .description("Serve the checker and its page over HTTP, until stopped.")
                .footerHeading("%nExample:%n")
                .footer("  sudoku serve --port 8080");
    }

    CommandSpec spec() {
        return spec;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        SudokuServer server = start(host.getValue(), port.getValue());
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        spec.commandLine().getOut().println("Listening on " + server.uri());
        new CountDownLatch(1).await(); // only a signal ends the server
        return 0;
    }

    private SudokuServer start(String name, int number) throws IOException {
        try {
            return SudokuServer.start(handler.get(), new InetSocketAddress(name, number));
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException("cannot listen on " + name + ":" + number + ": " + e.getMessage(), e);
        }
    }
}

package sudoku.bootstrap;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import com.google.inject.Guice;
import com.google.inject.Injector;
import java.io.ByteArrayInputStream;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import sudoku.adapters.cli.Cli;
import sudoku.adapters.format.read.BoardReader;
import sudoku.adapters.http.SudokuHandler;

/** The entry point of {@code sudoku.jar}. */
final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(cli(args).run(args));
    }

    /** The command line for these arguments. With none, it has every command. */
    static Cli cli(String... args) {
        // Generated classes make Java 25 print warnings; they and Guice's line numbers also slow the start.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        System.setProperty("guice_include_stack_traces", "OFF");
        // picocli would load java.sql and java.time for converters that no option uses.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time).*");

        Thread warmUp = new Thread(Main::warmUp, "sudoku-warm-up");
        warmUp.start();

        Injector injector = Guice.createInjector(new SudokuModule());
        Cli cli = injector.getInstance(Cli.class);
        Uninterruptibles.joinUninterruptibly(warmUp);
        if (args.length > 0 && List.of("check", "grade").contains(args[0])) {
            return cli; // the options of serve would slow their start
        }
        return cli.with(new ServeCommand(injector.getProvider(SudokuHandler.class)).spec());
    }

    /** Guice takes long to start, so picocli and the reader load their classes on another core meanwhile. */
    private static void warmUp() {
        new CommandLine(CommandSpec.create()).parseArgs();
        BoardReader.open(new ByteArrayInputStream(".".repeat(81).getBytes(UTF_8)));
    }
}

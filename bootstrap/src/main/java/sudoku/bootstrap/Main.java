package sudoku.bootstrap;

import com.google.inject.Guice;
import com.google.inject.Injector;
import java.util.List;
import sudoku.adapters.cli.Cli;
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

        Injector injector = Guice.createInjector(new SudokuModule());
        Cli cli = injector.getInstance(Cli.class);
        if (args.length > 0 && List.of("check", "grade").contains(args[0])) {
            return cli; // the options of serve would slow their start
        }
        return cli.with(new ServeCommand(injector.getProvider(SudokuHandler.class)).spec());
    }
}

package sudoku.bootstrap;

import com.google.inject.Guice;
import com.google.inject.Injector;
import sudoku.adapters.cli.Cli;
import sudoku.adapters.http.SudokuHandler;

/** The entry point of {@code sudoku.jar}. */
final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(cli().run(args));
    }

    static Cli cli() {
        // Generated classes make Java 25 print warnings; they and Guice's line numbers also slow the start.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        System.setProperty("guice_include_stack_traces", "OFF");
        // picocli would load java.sql and java.time for converters that no option uses.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time).*");

        Injector injector = Guice.createInjector(new SudokuModule());
        ServeCommand serve = new ServeCommand(injector.getProvider(SudokuHandler.class));
        return injector.getInstance(Cli.class).with(serve.spec());
    }
}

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
        Injector injector = QuickStart.during(() -> Guice.createInjector(new SudokuModule()));
        Cli cli = injector.getInstance(Cli.class);
        if (args.length > 0 && List.of("check", "grade").contains(args[0])) {
            return cli; // the options of serve would slow their start
        }
        return cli.with(new ServeCommand(injector.getProvider(SudokuHandler.class)).spec());
    }
}

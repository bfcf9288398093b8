package sudoku.adapters.cli;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import sudoku.application.CheckSudoku;

/** Provides a {@link Cli} on the process's standard streams. The injector must bind {@link CheckSudoku}. */
public final class CliModule extends AbstractModule {
    /** Keeps no state. */
    public CliModule() {}

    @Provides
    Cli cli(CheckSudoku checkSudoku) {
        return new Cli(checkSudoku, Terminal.ofProcess());
    }
}

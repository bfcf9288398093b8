package sudoku.bootstrap;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.Singleton;
import sudoku.adapters.binary.BinaryModule;
import sudoku.adapters.cli.CliModule;
import sudoku.adapters.http.HttpModule;
import sudoku.application.CheckSudoku;
import sudoku.application.GradeAnswers;
import sudoku.application.SudokuChecker;

/** The whole wiring. */
final class SudokuModule extends AbstractModule {
    @Override
    protected void configure() {
        binder().requireExplicitBindings();
        install(new BinaryModule());
        install(new CliModule());
        install(new HttpModule());
    }

    @Provides
    @Singleton
    CheckSudoku checkSudoku() {
        return new SudokuChecker();
    }

    @Provides
    @Singleton
    GradeAnswers gradeAnswers(CheckSudoku checkSudoku) {
        return GradeAnswers.through(checkSudoku);
    }
}

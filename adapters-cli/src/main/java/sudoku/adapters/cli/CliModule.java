package sudoku.adapters.cli;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.multibindings.Multibinder;
import com.google.inject.multibindings.OptionalBinder;
import java.util.Optional;
import java.util.Set;
import sudoku.adapters.format.InputFormat;
import sudoku.application.CheckSudoku;
import sudoku.application.GradeAnswers;

/**
 * Provides a {@link Cli} on the process's standard streams. The injector must bind {@link CheckSudoku}. It may bind
 * {@link GradeAnswers}, and add to the set of {@link InputFormat}s.
 */
public final class CliModule extends AbstractModule {
    /** Keeps no state. */
    public CliModule() {}

    @Override
    protected void configure() {
        Multibinder.newSetBinder(binder(), InputFormat.class);
        OptionalBinder.newOptionalBinder(binder(), GradeAnswers.class);
    }

    @Provides
    Cli cli(CheckSudoku checkSudoku, Optional<GradeAnswers> gradeAnswers, Set<InputFormat> formats) {
        return new Cli(checkSudoku, gradeAnswers.orElse(GradeAnswers.through(checkSudoku)), formats);
    }
}

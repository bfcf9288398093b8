package sudoku.adapters.http;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.Singleton;
import com.google.inject.multibindings.Multibinder;
import com.google.inject.multibindings.OptionalBinder;
import java.util.Optional;
import java.util.Set;
import sudoku.adapters.format.InputFormat;
import sudoku.application.CheckSudoku;
import sudoku.application.GradeAnswers;

/**
 * Provides one {@link SudokuHandler}, and binds only the checker's own types, so it cannot clash with a host's
 * bindings. The injector must bind {@link CheckSudoku}. It may bind {@link GradeAnswers}, and add to the set of
 * {@link InputFormat}s. Immutable.
 */
public final class HttpModule extends AbstractModule {
    private final HttpLimits limits;

    /** With the {@linkplain HttpLimits#DEFAULT default limits}. */
    public HttpModule() {
        this(HttpLimits.DEFAULT);
    }

    /** With other limits. */
    public HttpModule(HttpLimits limits) {
        this.limits = limits;
    }

    @Override
    protected void configure() {
        Multibinder.newSetBinder(binder(), InputFormat.class);
        OptionalBinder.newOptionalBinder(binder(), GradeAnswers.class);
    }

    @Provides
    @Singleton
    SudokuHandler handler(CheckSudoku checkSudoku, Optional<GradeAnswers> gradeAnswers, Set<InputFormat> formats) {
        return new SudokuHandler(checkSudoku, gradeAnswers.orElse(GradeAnswers.through(checkSudoku)), formats, limits);
    }
}

package sudoku.adapters.http;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.Singleton;
import sudoku.application.CheckSudoku;

/**
 * Provides one {@link SudokuHandler} and binds nothing else, so it cannot clash with a host's bindings. The injector
 * must bind {@link CheckSudoku}. Immutable.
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

    @Provides
    @Singleton
    SudokuHandler handler(CheckSudoku checkSudoku) {
        return new SudokuHandler(checkSudoku, limits);
    }
}

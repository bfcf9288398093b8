package sudoku.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.inject.ConfigurationException;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Stage;
import java.util.Set;
import org.junit.jupiter.api.Test;
import sudoku.adapters.cli.Cli;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.http.SudokuHandler;
import sudoku.application.CheckSudoku;
import sudoku.application.SudokuChecker;

class WiringTest {
    private final Injector injector = Guice.createInjector(Stage.PRODUCTION, new SudokuModule());

    @Test
    void bothDrivingAdaptersAreBuiltFromExplicitBindings() {
        assertThat(injector.getInstance(Cli.class).bashCompletion()).contains("--require");
        assertThat(injector.getInstance(SudokuHandler.class)).isSameAs(injector.getInstance(SudokuHandler.class));
    }

    @Test
    void oneUseCaseStandsBehindThePort() {
        assertThat(injector.getInstance(CheckSudoku.class))
                .isInstanceOf(SudokuChecker.class)
                .isSameAs(injector.getInstance(CheckSudoku.class));
    }

    @Test
    void theBinaryFormatsArePluggedIn() {
        assertThat(injector.getInstance(new Key<Set<InputFormat>>() {}))
                .extracting(InputFormat::name)
                .contains("npy", "xlsx");
    }

    @Test
    void aClassThatNoModuleBindsIsNotMadeUp() {
        assertThatThrownBy(() -> injector.getInstance(SudokuChecker.class))
                .isInstanceOf(ConfigurationException.class)
                .hasMessageContaining("Explicit bindings are required");
    }
}

package example;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.multibindings.Multibinder;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import sudoku.adapters.binary.BinaryModule;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.http.HttpLimits;
import sudoku.adapters.http.HttpModule;
import sudoku.adapters.http.SudokuHandler;
import sudoku.adapters.http.SudokuServer;
import sudoku.application.CheckSudoku;
import sudoku.application.GradeAnswers;
import sudoku.application.SudokuChecker;

class RecipeFormatTest {
    private static final Path ARRAY = Path.of("../examples/boards.npy");

    @Test
    void aFormatOfTheHostsJoinsThoseOfTheBinaryModule() throws Exception {
        Module host = binder -> {
            binder.bind(CheckSudoku.class).toInstance(new SudokuChecker());
            Multibinder.newSetBinder(binder, InputFormat.class).addBinding().toInstance(new SavFormat());
        };
        Injector injector = Guice.createInjector(host, new HttpModule(), new BinaryModule());

        try (SudokuServer server = SudokuServer.start(injector.getInstance(SudokuHandler.class), 0)) {
            String batch = server.uri() + "/check/batch";
            assertThat(Client.post(batch, sav("1234341221434321\n1134341221434321\n")))
                    .contains("\"boards\":2,\"passed\":1");
            assertThat(Client.post(batch, Files.readAllBytes(ARRAY))).contains("\"boards\":3,\"passed\":2");
        }
    }

    @Test
    void aHandlerWithoutGuiceReadsTheFormatsThatItIsGivenAndNoOthers() throws Exception {
        CheckSudoku sudoku = new SudokuChecker();
        Set<InputFormat> formats = Set.of(new SavFormat());
        SudokuHandler handler = new SudokuHandler(sudoku, GradeAnswers.through(sudoku), formats, HttpLimits.DEFAULT);

        try (SudokuServer server = SudokuServer.start(handler, 0)) {
            assertThat(Client.post(server.uri() + "/grade?format=sav", sav("....341221434321,1234341221434321")))
                    .contains("\"grade\":\"correct\"");
            assertThat(Client.post(server.uri() + "/check/batch", Files.readAllBytes(ARRAY)))
                    .contains("\"status\":400");
        }
    }

    private static byte[] sav(String text) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write("SAV1".getBytes(US_ASCII));
        try (OutputStream deflated = new DeflaterOutputStream(file)) {
            deflated.write(text.getBytes(US_ASCII));
        }
        return file.toByteArray();
    }
}

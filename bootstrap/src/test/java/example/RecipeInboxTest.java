package example;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudoku.adapters.binary.BinaryModule;
import sudoku.application.GradeAnswers;
import sudoku.application.SudokuChecker;

class RecipeInboxTest {
    @TempDir
    Path folder;

    @Test
    void aThirdAdapterGradesAWorkbookWithThePublicApiAlone() throws IOException {
        Path workbook = Files.copy(Path.of("../examples/homework.xlsx"), folder.resolve("homework.xlsx"));

        Inbox inbox = new Inbox(GradeAnswers.through(new SudokuChecker()), BinaryModule.formats());
        String answer = inbox.receive(workbook, Map.of("output", "csv", "keep", "sheet"));

        assertThat(answer).isEqualTo("Some are not correct yet.");
        assertThat(Files.readAllLines(folder.resolve("homework.xlsx.grades")).get(1))
                .startsWith("homework.xlsx,2,correct,true,")
                .endsWith(",May");
    }

    @Test
    void aFileWithNoBoardIsNoSuccess() throws IOException {
        Inbox inbox = new Inbox(GradeAnswers.through(new SudokuChecker()), List.of());

        assertThat(inbox.receive(Files.writeString(folder.resolve("note"), "I forgot."), Map.of()))
                .isEqualTo("Not graded: no board found");
    }
}

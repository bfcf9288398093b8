package sudoku.bootstrap;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The rehearsal's output is thrown away, so nothing else would show that its puzzles have become unreadable. */
@DisabledOnOs(OS.WINDOWS)
class RehearsalIT {
    @Test
    void aVariantOfEitherFormatStartsFromTheClassDataArchive(@TempDir Path folder) throws Exception {
        Shell result = Shell.run(folder, """
                JAVA_OPTS=-Xlog:class+load "$SUDOKU" check --require unique \\
                  '{"size":1,"grid":[[{}]],"killercage":[{"cells":["R1C1"],"value":"1"}]}' \\
                  '{"formatVersion":"1.5.0","puzzle":{"size":1,"cells":[{}],"constraints":[{"type":101,"cells":[0]}]}}'
                """);

        assertThat(result.output())
                .contains(
                        "fpuzzles.Metadata source: shared",
                        "sudokumaker.ClueTypes source: shared",
                        "variants.CellClues source: shared");
    }
}

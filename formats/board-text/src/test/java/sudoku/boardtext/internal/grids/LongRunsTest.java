package sudoku.boardtext.internal.grids;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.grid;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.BoardText;
import sudoku.boardtext.Finding;
import sudoku.boardtext.Reading;

/** Runs of grids that are too long to wait in memory for their end. */
class LongRunsTest {
    private static final int GRIDS = 9000;
    private static final String RUN = grid(A, ",").repeat(GRIDS);
    private static final String APART = "\n\n" + grid(B, ",") + "\n\n";

    @Test
    void aLongRunThatDividesIsReadInOrder() {
        Reading reading = Reading.of(RUN + APART + RUN);

        assertThat(reading.boards())
                .hasSize(2 * GRIDS + 1)
                .containsOnly(A, B)
                .element(GRIDS)
                .isEqualTo(B);
        assertThat(reading.lines().subList(0, GRIDS))
                .isEqualTo(LongStream.range(0, GRIDS).mapToObj(i -> 9 * i + 1).toList());
        assertThat(reading.skippedLines()).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\n\n"})
    void aLongRunThatHasLostARowIsOneReportAndTheGridsAroundItAreRead(String lineEnd) {
        String lacking = RUN.substring(RUN.indexOf('\n') + 1).replace("\n", lineEnd);

        Reading reading = Reading.of(APART + lacking + APART + APART);

        assertThat(reading.boards()).containsExactly(B, "!", B, B);
        assertThat(reading.errors().get(0))
                .startsWith("14: 80999 rows, up to line ")
                .endsWith("grids of 9");
    }

    @Test
    void theHeaderOfALongRunIsNoRow() {
        Reading reading = Reading.of("0,1,2,3,4,5,6,7,8\n" + RUN);

        assertThat(reading.boards()).hasSize(GRIDS).containsOnly(A);
        assertThat(reading.skippedLines()).isEqualTo(1);
    }

    @Test
    void closingATextLetsGoOfTheRunThatItHolds() throws IOException {
        BoardText text = Reading.open(Reading.stream(RUN));
        List<Finding> findings = new ArrayList<>();
        text.next().readInto(findings::add);

        text.close();

        assertThat(findings).isEmpty();
        assertThatIOException().isThrownBy(text::next);
    }
}

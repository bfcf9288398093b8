package sudoku.boardtext.internal.sniff;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.PAIR;
import static sudoku.boardtext.Reading.read;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which line names the fields. */
class HeaderFinderTest {
    @ParameterizedTest
    @ValueSource(strings = {",0\n0,<A>\n1,<B>\n", ",0,1\n0,<A>,easy\n1,<B>,hard\n", "0\n<A>\n<B>\n"})
    void theNumbersThatPandasWritesAreAHeader(String table) {
        assertThat(read(table).boards()).containsExactly(A, B);
    }

    @Test
    void theNearestLineThatNamesRolesIsTheHeader() {
        assertThat(read("Exported by,the club\nsolution,puzzle\n<A>,<P>\n").boards())
                .containsExactly(PAIR);
    }
}

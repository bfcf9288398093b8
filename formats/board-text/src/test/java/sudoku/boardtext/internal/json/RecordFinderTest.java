package sudoku.boardtext.internal.json;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.PUZZLE;
import static sudoku.boardtext.Reading.json;
import static sudoku.boardtext.Reading.rows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;

/** Which JSON values are records, and that no board beside one is passed over. */
class RecordFinderTest {
    @ParameterizedTest
    @ValueSource(strings = {"null", "[]", "\"sorry\"", "7", "{}"})
    void anElementThatIsNoBoardLosesNoOther(String element) {
        assertThat(Reading.of("[" + element + "," + rows(A) + "," + element + "]")
                        .boards())
                .containsExactly("!", A, "!");
    }

    @Test
    void anObjectThatLacksTheOthersAnswerIsReported() {
        Reading reading = Reading.of(
                "{\"puzzle\":" + rows(PUZZLE) + ",\"answer\":\"" + A + "\"}\n\n{\"puzzle\":" + rows(PUZZLE) + "}");

        assertThat(reading.boards()).containsExactly(PUZZLE + ">" + A, "!");
        assertThat(reading.errors()).containsExactly("3: answer: the board is missing");
        assertThat(reading.skippedLines()).isEqualTo(1);
    }

    @Test
    void aDamagedPuzzleIsNotIgnored() {
        assertThat(Reading.of("{\"puzzle\":[[1,2]],\"board\":" + rows(A) + "}").boards())
                .containsExactly("!");
    }

    @Test
    void boardsNestedBesideTheBoardAreNotPassedOver() {
        assertThat(Reading.of("{\"puzzle\":\"" + PUZZLE + "\",\"tries\":[\"" + A + "\",\"" + B + "\"]}")
                        .boards())
                .containsExactly("!");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'puzzle': {'grid': '<P>'}, 'output': null}",
                "{'quizzes': {'0': '<P>'}, 'solutions': {'0': '<A>'}}"
            })
    void anObjectThatIsMoreThanAWrapperIsRefused(String text) {
        assertThat(Reading.read(text).boards()).containsExactly("!");
    }

    @Test
    void aListInARecordDoesNotHideItsDamagedBoard() {
        assertThat(Reading.of("{\"board\":[[1,2]],\"history\":[" + rows(A) + "," + rows(B) + "]}")
                        .boards())
                .containsExactly("!");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'board':'<A>','<X>':true}",
                "{'puzzle':'<P>','result':{'answer':'I give up'}}",
                "{'puzzle':'<P>','tries':[{'response':'no idea'}]}",
                "{'board':'<A>','rules':{'antiknight':true}}",
                "{'antiknight':true,'boards':['<A>','<A>']}",
                "{'puzzles':['<P>','<P>'],'answers':['<A>','<A>']}"
            })
    void whatStandsBesideARecordIsNotPassedOver(String text) {
        assertThat(Reading.passes(json(text))).isFalse();
    }
}

package sudoku.boardtext.internal.sniff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.PAIR;
import static sudoku.boardtext.Reading.PUZZLE;
import static sudoku.boardtext.Reading.json;
import static sudoku.boardtext.Reading.passes;
import static sudoku.boardtext.Reading.read;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;

/** A field counts as a board by its content or by its name, so that nothing passes in an attempt's place. */
class ColumnsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"model_answer", "Solutions", "response", "replies", "LLM output", "topPrediction", "completion"})
    void aFieldNamedForAnAttemptCountsThoughItHoldsOnlyWords(String name) {
        assertThat(read("puzzle," + name + "\n<P>,I ran out of time\n").boards())
                .containsExactly("!");
        assertThat(read(json("{'puzzle':'<P>','" + name + "':'I ran out of time'}"))
                        .boards())
                .containsExactly("!");
    }

    @ParameterizedTest
    @ValueSource(strings = {"''", "null", "[]", "{}", "['sorry']", "{'text':'sorry'}", "'-'"})
    void aPuzzleDoesNotPassInPlaceOfAnEmptyAttempt(String value) {
        assertThat(passes(json("{'puzzle':'<P>','generation':" + value + "}"))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"puzzle,model_answer\n<P>,no\n", "puzzle,modelanswer\n<P>,no idea\n"})
    void anAttemptCountsHoweverShortItOrItsNameIsWritten(String text) {
        assertThat(passes(text)).isFalse();
    }

    @Test
    void anAttemptIsMissedInARowThatEndsBeforeIt() {
        assertThat(passes("puzzle,response\n<P>\n")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"answer_time", "output_tokens", "comment"})
    void aNameThatDoesNotEndInAWordForAnAttemptIsANote(String name) {
        assertThat(read("puzzle," + name + "\n<P>,not measured\n").boards()).containsExactly(PUZZLE);
    }

    @Test
    void anAnswerInASentenceIsWhatIsChecked() {
        assertThat(read(json("{'puzzle':'<P>','reply':'After some thought I get <B> as the only way to fill it'}"))
                        .boards())
                .containsExactly(PUZZLE + ">" + B);
    }

    @ParameterizedTest
    @ValueSource(strings = {"I give up", "<P>"})
    void aStoredSolutionBesideAnAttemptAsksForTheField(String attempt) {
        String text = json("{'question':'Fill this in: <P>','ground_truth':'<A>','output':'" + attempt + "'}");

        assertThatThrownBy(() -> read(text)).isInstanceOf(Reading.Refusal.class).hasMessageContaining("--field");
        assertThat(read(text, "field", "ground_truth").boards()).containsExactly(A);
    }

    @Test
    void twoBoardsUnderUnknownNamesArePairedByTheirContent() {
        assertThat(read("n,start,finish\n1,<P>,<A>\n").boards()).containsExactly(PAIR);
    }

    @Test
    void aMessageListsNoMoreThanADozenFieldNames() {
        StringBuilder header = new StringBuilder("board");
        for (int i = 0; i < 40; i++) {
            header.append(",extra").append(i);
        }

        assertThatThrownBy(() -> read(header + "\n<A>" + ",note".repeat(40), "field", "absent"))
                .hasMessageContaining("extra0")
                .hasMessageNotContaining("extra11");
    }
}

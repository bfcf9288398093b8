package sudoku.boardtext.internal.sniff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static sudoku.boardtext.Attempts.SOLUTION;
import static sudoku.boardtext.Attempts.WRONG;
import static sudoku.boardtext.Attempts.attempts;
import static sudoku.boardtext.Attempts.options;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which field of a record is graded. */
class RoleChooserTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'question':'<P>','answer':'<S>','pred':'<W>'}",
                "{'question':'<P>','answer':'<S>','guess':'I give up'}",
                "{'question':'<P>','answer':'<S>','submission':null}",
                "{'question':'<P>','answer':'<S>','response':'42'}",
                "{'question':'<P>','answers':['<S>'],'mine':'<W>'}",
                "{'input':'<P>','Output':'<S>','text':'I get <W>, I think'}",
                "{'question':'<P>','answer':'<S>','choices':[{'message':{'content':'<W>'}}]}",
                "{'question':'<P>','answer':'<S>','runs':[{'last':{'pred':'I give up'}}]}",
                "{'doc':{'question':'<P>','answer':'<S>'},'pred':'I give up'}",
                "{'doc':{'question':'<P>','answer':'<S>'},'resps':[['<W>']]}",
                "{'doc':{'question':'<P>','answer':'<S>'},'result':{'text':'<W>'}}",
                "{'question':'<P>','final_answer':'<S>','pred':'<W>'}",
                "{'question':'<P>','label':'<S>','pred':'I give up'}",
                "{'prompt':'<P>','label':'<S>','predict':'I give up'}",
                "Name,Puzzle,Answer,Pupil\nAda,<P>,<S>,\nBo,<P>,<S>,\nCy,<P>,<S>,absent\nDi,<P>,<S>,<W>\n"
            })
    void whatMayBeTheAnswerKeyIsNotChosenBesideWhatMayBeTheAttempt(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> attempts(text)).withMessageContaining("--field");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'id':'q1','puzzle':'<P>','answer':'<W>','answer_time':3,'output_format':'rows'}",
                "{'puzzle':'<P>','prompt':'Solve <P>','solution':'<S>','answer':'<W>'}",
                "{'puzzle':'<P>','answer':'<W>','metadata':{'puzzle':'<P>','solution':'<S>'}}",
                "{'start':'<P>','output':'<W>'}",
                "puzzle,key,answer\n<P>,<S>,<W>"
            })
    void anAnswerBesideNothingButPuzzlesAndStoredSolutionsIsTheAttempt(String text) {
        assertThat(attempts(text)).containsExactly(WRONG);
    }

    @Test
    void aRivalThatFirstAppearsAfterTheSampleRefusesItsOwnRecord() {
        String records =
                "{'puzzle':'<P>','answer':'<S>'}\n".repeat(100) + "{'puzzle':'<P>','answer':'<S>','x':{'y':'<W>'}}";

        assertThat(attempts(records))
                .hasSize(101)
                .startsWith(SOLUTION)
                .last()
                .asString()
                .contains("answer key");
    }

    @Test
    void theFieldThatTheUserNamesIsGradedWhateverStandsBesideIt() {
        String record = "{'question':'<P>','answer':'<S>','pred':'<W>'}";

        assertThat(attempts(record, options().fields("answer", null))).containsExactly(SOLUTION);
        assertThat(attempts(record, options().fields("pred", null))).containsExactly(WRONG);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'puzzle':'<P>','draft':'<S>','response':'<W>','attempt':'second'}",
                "{'puzzle':'<P>','label':'<S>','pred':'<W>'}",
                "{'puzzle':'<P>','grid':'<W>','attempt':2}"
            })
    void anAttemptByNameWinsOverOtherBoardsButACountIsNone(String text) {
        assertThat(attempts(text)).containsExactly(WRONG);
    }

    @ParameterizedTest
    @ValueSource(strings = {"response", "guess"})
    void aStoredSolutionNeverStandsInForTheAttempt(String name) {
        assertThat(attempts("prompt,solution," + name + "\n<P>,<S>,\n<P>,<S>,no idea\n"))
                .containsExactly("none: the attempt is empty", "none: 'no idea' is not a board");
    }

    @ParameterizedTest
    @ValueSource(strings = {"solution", "gold_answer", "key", "gt", "ideal"})
    void aStoredSolutionAloneIsNoAttempt(String name) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> attempts("puzzle," + name + "\n<P>,<S>"))
                .withMessageContainingAll("only a stored solution", "--field");
    }

    @Test
    void ofTwoBoardsWithNoNamesTheSecondIsTheAttempt() {
        assertThat(attempts("<P>,<S>\n<P>,<W>")).containsExactly(SOLUTION, WRONG);
    }
}

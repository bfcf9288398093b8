package sudoku.boardtext.internal.sniff;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static sudoku.boardtext.Attempts.SOLUTION;
import static sudoku.boardtext.Attempts.WRONG;
import static sudoku.boardtext.Attempts.attempts;
import static sudoku.boardtext.Attempts.options;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;
import sudoku.boardtext.TextOptions;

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
                "{'question':'<P>','answer':'<S>','text':'I give up'}",
                "{'question':'<P>','answer':'<S>','text':'42'}",
                "{'question':'<P>','answer':'<S>','generated_text':''}",
                "{'question':'<P>','output':'<S>','result':null}",
                "{'question':'<P>','answer':'<S>','turns':[{'content':'r1c3: 3'}]}",
                "question,answer,content\n<P>,<S>,I give up\n",
                "Name,Puzzle,Answer,Pupil\nAda,<P>,<S>,\nBo,<P>,<S>,\nCy,<P>,<S>,absent\nDi,<P>,<S>,<W>\n"
            })
    void whatMayBeTheAnswerKeyIsNotChosenBesideWhatMayBeTheAttempt(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> attempts(text)).withMessageContaining("--field");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'id':'q1','run_id':'r 7','puzzle':'<P>','answer':'<W>','answer_time':3.5,'timed_out':false}",
                ",puzzle,answer,seconds,late,\n0,<P>,<W>,-1.5e3,False,\n",
                "{'title':'Monday','rows':[{'puzzle':'<P>','answer':'<W>'}]}",
                "{'puzzle':'<P>','prompt':'Solve <P>','solution':'<S>','answer':'<W>'}",
                "{'start':'<P>','output':'<W>'}",
                "puzzle,key,answer\n<P>,<S>,<W>"
            })
    void anAnswerBesideNothingThatCouldBeAReplyIsTheAttempt(String text) {
        assertThat(attempts(text)).containsExactly(WRONG);
    }

    @Test
    void aNoteThatTheUserKeepsIsNoRivalUnlessItHoldsABoard() {
        TextOptions keeping = options().keep(List.of("level"), List.of());

        assertThat(attempts("{'puzzle':'<P>','answer':'<W>','level':'very hard'}", keeping))
                .containsExactly(WRONG);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> attempts("{'puzzle':'<P>','answer':'<S>','level':'<W>'}", keeping));
    }

    @Test
    void aNoteAroundARecordMayBeItsAttemptToo() {
        assertThat(attempts("{'doc':{'question':'<P>','answer':'<S>'},'text':'I give up'}"))
                .singleElement()
                .asString()
                .contains("answer key", "'text'", "--field");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pred", "attempt", "guess", "submission"})
    void toCheckTooNeitherThePuzzleNorItsSolutionPassesForAnAttempt(String name) {
        assertThat(Reading.passes("puzzle," + name + "\n<P>,I give up\n")).isFalse();
        assertThat(Reading.complaints(
                        "puzzle,solution," + name + "\n" + Reading.PUZZLE + "," + Reading.A + ",I give up\n"))
                .contains("3 boards", "--field");
        assertThat(Reading.passes("puzzle,solution," + name + "\n<P>,<A>,12\n")).isTrue();
    }

    @Test
    void anIdNamesNoRoleAndIsNoDamagedBoard() {
        assertThat(
                        attempts(
                                "{'puzzle_id':'set_12341234123412341234123412','givens':'<P>','reply_id':'r1','response':'<W>'}"))
                .containsExactly(WRONG);
        assertThat(Reading.read("answer_id,board\n123456789012345678901234567890,<A>\n")
                        .boards())
                .containsExactly(Reading.A);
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
                "{'puzzle':'<P>','draft':'<S>','response':'<W>','attempt':2}",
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

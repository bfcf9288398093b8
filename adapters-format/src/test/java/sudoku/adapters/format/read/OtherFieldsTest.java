package sudoku.adapters.format.read;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.format.read.Reading.A;
import static sudoku.adapters.format.read.Reading.B;
import static sudoku.adapters.format.read.Reading.json;
import static sudoku.adapters.format.read.Reading.passes;
import static sudoku.adapters.format.read.Reading.read;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The fields beside a board are passed over only if they hold no board and promise none. */
class OtherFieldsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'board':'<A>','note':'at first I had <X> here'}",
                "{'board':'<X>','board':'<A>'}",
                "{'note':'compare <X>','boards':['<A>','<A>','<A>']}",
                "{'board':'<A>'} /* <X> */",
                "board,note\n<A>,fine\n<A>,at first I had <X> here\n",
                "<A> # was <X>\n"
            })
    void aBoardInANoteIsNotPassedOver(String text) {
        assertThat(passes(json(text))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"'I could not'", "null", "''"})
    void aPuzzleInALineOfJsonAmongPlainBoardsDoesNotPassForItsAnswer(String answer) {
        assertThat(read(json("<A>\n{'puzzle': '<P>', 'answer': " + answer + "}"))
                        .boards())
                .containsExactly(A, "!");
    }

    @Test
    void theKeysOfOneLineDoNotMoveTheBoardsOfOthers() {
        assertThat(read("<A>\nINFO loaded puzzle=<B>").boards()).containsExactly(A, B);
        assertThat(read("INFO loaded puzzle=<B>\n<A>\n<A>").boards()).containsExactly(B, A, A);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "board,a,b,c,d\n1234341221434321,1134,3412,2143,4321",
                "{'board':'1234341221434321','r1':'1134','r2':'3412','r3':'2143','r4':'4321'}",
                "{'board':'<A>','old':{'r1':'113','r2':'3412','r3':'2143','r4':'4321'}}",
                "{'boards':['<A>'],'old':{'id':3,'r1':[1,1,3,4],'r2':'3412','r3':'2143','r4':'4321'}}"
            })
    void aBoardWithAFieldForEachRowIsNotPassedOver(String text) {
        assertThat(passes(json(text))).isFalse();
    }

    @Test
    void fourYearsAreNoRowsOfABoard() {
        assertThat(passes(json("{'board':'<A>','seen':{'a':'1999','b':'2005','c':'2018','d':'2019'}}")))
                .isTrue();
    }
}

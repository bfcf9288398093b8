package sudoku.boardtext.internal.json;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.json;
import static sudoku.boardtext.Reading.rows;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Reading;

/** A document is cut into values, and neither a break nor its length hides one. */
class DocumentFramerTest {
    @ParameterizedTest
    @ValueSource(strings = {"", ", [[1,2", " oops]", ",\n}"})
    void brokenSyntaxEndsTheInputAfterTheBoardsBeforeIt(String end) {
        Reading reading = Reading.of("[" + rows(A) + ",\n" + rows(B) + end);

        assertThat(reading.boards()).containsExactly(A, B, "!");
        assertThat(reading.errors().get(0)).contains("broken JSON").doesNotContain("Feature", "Source", "`");
    }

    @Test
    void eachBoardOfAnInnerListHasItsOwnLine() {
        String boards = "[\n\"" + A + "\",\n\n" + rows(B).replace("],", "],\n") + ",\n" + rows(A) + "]";

        assertThat(Reading.of("{\"n\": 3,\n\"boards\": " + boards + "}").lines())
                .containsExactly(3L, 5L, 14L);
        assertThat(Reading.of("[" + boards + "]").lines()).containsExactly(2L, 4L, 13L);
        assertThat(Reading.of("{\"games\": [\n{\n\"board\": \"" + A + "\"},\n{\"board\": 7}]}")
                        .lines())
                .containsExactly(2L, 4L);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "'answers':['<A>'] | one object for each pair",
                "'answers':[] | one object for each pair",
                "'antiking':true | 'antiking' may set a rule",
                "'r1':'1134','r2':'3412','r3':'2143','r4':'4321' | put the board in one field"
            })
    void whatFollowsAListThatIsTooLongToHoldIsNotPassedOver(String members, String cause) {
        String text = "{'puzzles':[" + "'<P>',\n".repeat(15_000) + "'<P>']," + members + "}";

        assertThat(Reading.read(json(text)).errors()).singleElement().asString().contains(cause);
    }

    @Test
    void aRuleBetweenLongListsHoldsForTheRecordsAfterIt() {
        String records = "{'board':'<A>'},\n".repeat(15_000);
        String text = "{'classic':[" + records + "],'antiking':true,'variants':[{'board':'<A>'}]}";

        assertThat(Reading.read(json(text)).boards()).endsWith(A, "!", "!");
    }
}

package sudoku.boardtext;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.json;
import static sudoku.boardtext.Reading.passes;
import static sudoku.boardtext.Reading.read;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A board with a field for each row or cell is noticed, but counts and years make none. */
class SpreadBoardsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "board,a,b,c,d\n1234341221434321,1134,3412,2143,4321",
                "board,a,b,c,d\n<A>,1134,3412,2143,4321",
                "{'board':'1234341221434321','r1':'1134','r2':'3412','r3':'2143','r4':'4321'}",
                "{'board':'<A>','old':{'r1':'113','r2':'3412','r3':'2143','r4':'4321'}}",
                "{'boards':['<A>'],'old':{'id':3,'r1':[1,1,3,4],'r2':'3412','r3':'2143','r4':'4321'}}"
            })
    void aBoardWithAFieldForEachRowIsNotPassedOver(String text) {
        assertThat(passes(json(text))).isFalse();
    }

    @Test
    void aBoardWithAFieldForEachCellIsNotPassedOver() {
        String cells = String.join(",", ("11" + A.substring(2)).split(""));
        String keyed = IntStream.range(0, 81).mapToObj(at -> "'c" + at + "':1").collect(joining(","));

        assertThat(List.of(
                        "puzzle," + columns(81) + "\n<P>," + cells,
                        "puzzle," + columns(81) + "\n<P>," + cells.replace("5", ""),
                        "id,board\n1,<A>\n2,<A>," + cells,
                        "<A>,1,1,3,4,3,4,1,2,2,1,4,3,4,3,2,1",
                        json("{'puzzle':'<P>'," + keyed + "}")))
                .noneMatch(Reading::passes);
    }

    @Test
    void columnsOfCountsAndEmptyColumnsAreNoCellsOfABoard() {
        assertThat(passes("board," + columns(40) + "\n<A>" + ",1,0".repeat(20))).isTrue();
        assertThat(passes("id,board,level\n1,<A>,3" + ",".repeat(100))).isTrue();
    }

    @Test
    void fourYearsAreNoRowsOfABoard() {
        assertThat(passes(json("{'board':'<A>','seen':{'a':'1999','b':'2005','c':'2018','d':'2019'}}")))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"[[|], [|]]", "((|), (|))", "[['|'], ['|']]"})
    void aListThatRunsPastTheHeaderIsNotPassedOver(String marks) {
        String[] parts = marks.split("\\|", -1);
        String between = marks.contains("'") ? "', '" : ", ";
        String list = Reading.grid(B, between).lines().collect(joining(parts[1], parts[0], parts[2]));

        assertThat(read("id,board,outcome\n1,<A>,None\n2,<A>," + list).boards()).containsExactly(A, "!");
    }

    private static String columns(int count) {
        return IntStream.range(0, count).mapToObj(at -> "c" + at).collect(joining(","));
    }
}

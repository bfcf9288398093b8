package sudoku.adapters.format.internal.documents.sudokumaker;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.format.internal.documents.Samples.SOLVED;
import static sudoku.adapters.format.internal.documents.Samples.maker;
import static sudoku.adapters.format.internal.documents.Samples.makerLink;
import static sudoku.adapters.format.internal.documents.Samples.parse;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.domain.Board;
import sudoku.domain.Clue;
import sudoku.domain.Rules;

class MakerDocumentTest {
    private static final String EMPTY = "{},".repeat(15) + "null";
    private static final String BOXES = "{'type':1}";
    private static final Board ONE_GIVEN = Board.parse("1...............");

    /** Its first cell is a given. */
    private static final String FULL = SOLVED.chars()
            .mapToObj(digit -> "{'value':" + (char) digit + "}")
            .collect(joining(","))
            .replaceFirst("}", ",'given':true}");

    private static String regions(String labels) {
        return "{'type':1,'regions':[" + String.join(",", labels.split("")).replace(".", "-1") + "]}";
    }

    @Test
    void aFullGridIsTheStoredSolutionAndNobodysAttempt() {
        Variant variant = parse(maker("'size':4,'name':'Dawn','author':'Ann','comment':'No twins'", FULL, BOXES));

        assertThat(variant.solution()).isEqualTo(Board.parse(SOLVED));
        assertThat(List.of(variant.givens(), variant.values())).containsOnly(ONE_GIVEN);
        assertThat(List.of(variant.title(), variant.author(), variant.prose()))
                .containsExactly("Dawn", "Ann", "No twins");
        assertThat(variant.grid()).isEqualTo(Rules.classic(4));
    }

    @Test
    void inAGridWithBlanksAValueAloneIsAnEntryAndNotesAreNoRule() {
        String cells = "{'value':1,'given':true},{'value':2},{'candidates':6,'cornerPencilMarks':2}" + ",{}".repeat(13);
        Variant variant = parse(maker("'size':4", cells, BOXES));

        assertThat(variant.givens()).isEqualTo(ONE_GIVEN);
        assertThat(variant.values()).isEqualTo(Board.parse("12.............."));
        assertThat(variant.solution()).isNull();
        assertThat(variant.clues()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'type':'string','value':'1243342121344312' | 1243342121344312
            'type':'string','value':'1243????????????' | 1234341221434321
            'type':'none'                              | 1234341221434321
            """)
    void onlyAFullSolutionForSudokuPadTakesThePlaceOfTheGrids(String published, String solution) {
        Variant variant = parse(maker("'size':4,'export':{'sudokuPad':{'solution':{" + published + "}}}", FULL, BOXES));

        assertThat(variant.solution()).isEqualTo(Board.parse(solution));
        assertThat(variant.values()).isEqualTo(ONE_GIVEN);
    }

    @Test
    void coloursAreShadingOnlyIfTheyArePublished() {
        String cells = "{'colors':2}" + ",{}".repeat(15);
        String published = "'size':4,'export':{'sudokuPad':{'showColorMarks':true}}";

        assertThat(parse(maker(published, cells, BOXES)).unchecked()).containsExactly("shading");
        assertThat(parse(maker(published, EMPTY, BOXES)).unchecked()).isEmpty();
        assertThat(parse(maker("'size':4", cells, BOXES)).unchecked()).isEmpty();
    }

    @Test
    void onlyTheFirstVersionWritesABlankAsZero() {
        String zeros = maker(
                "'size':4",
                "{'value':0}" + ",{}".repeat(15),
                "{'type':502,'clues':[{'outerCell':1,'value':0}]},{'type':501,'clues':[{'outerCell':1,'value':0}]}");

        assertThat(parse(zeros.replace("1.5.0", "1.0.0").replace("\"puzzle\"", "\"sudoku\""))
                        .clues())
                .map(Clue::rule)
                .containsExactly("sandwichsum");
        assertThatThrownBy(() -> parse(zeros.replace("1.5.0", "9.0.0")))
                .hasMessage("the grid's cell R1C1: 0 is not from 1 to 4");
    }

    @Test
    void theSizeIsNineUnlessItIsStated() {
        assertThat(parse(maker("'name':''", "{},".repeat(80) + "{}", BOXES)).grid())
                .isEqualTo(Rules.classic(9));
    }

    @Test
    void withNoBoxesItIsALatinSquareAndRulesThatNeedBoxesAreSigns() {
        Variant variant = parse(maker("'size':4", EMPTY, "{'type':14},{'type':404,'lines':[[0,1,2]]}"));

        assertThat(variant.grid()).isEqualTo(Rules.latinSquare(4));
        assertThat(variant.unchecked()).containsExactly("type 14", "type 404");
    }

    @Test
    void regionsOfTheGridsSizeAreItsBoxes() {
        assertThat(parse(maker("'size':4", EMPTY, regions("1112122233443344"))).grid())
                .isEqualTo(Rules.jigsaw(List.of("aaababbbccddccdd".split(""))));
    }

    @Test
    void otherRegionsAreCagesWithNoSum() {
        Variant loose = parse(maker("'size':4", EMPTY, regions("0..1.0.1........")));
        Variant twoSets = parse(maker(BOXES + "," + regions("0.........0.....")));

        assertThat(loose.grid()).isEqualTo(Rules.latinSquare(4));
        assertThat(loose.clues())
                .map(Clue::toString)
                .containsExactly("killer cage at r1c1 r2c2", "killer cage at r1c4 r2c4");
        assertThat(twoSets.grid()).isEqualTo(Rules.classic(4));
        assertThat(twoSets.clues()).map(Clue::toString).containsExactly("killer cage at r1c1 r3c3");
    }

    @Test
    void aCustomGridIsReadIfItIsASudoku() {
        String custom = "'type':'custom','width':4,'height':4,'maxDigit':4";

        assertThat(parse(maker(custom, EMPTY, BOXES + ",{'type':2003}")).grid()).isEqualTo(Rules.classic(4));
        assertThatThrownBy(() -> parse(maker(custom, EMPTY, BOXES))).hasMessageContaining("may repeat in its rows");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'type':'custom','width':4,'height':4 | 4 rows, 4 columns and the digits 1 to 9
            'type':'custom','width':4,'maxDigit':4 | 9 rows, 4 columns and the digits 1 to 4
            'type':'custom','width':4,'height':4,'minDigit':0,'maxDigit':4 | the digits 0 to 4
            'type':'hexagon','size':4 | the unknown kind 'hexagon'
            'size':26 | the grid has 26 rows
            'size':6 | the puzzle has 16 cells; a 6x6 board has 36
            'size':'big' | 'size' has 'big' where a whole number belongs
            'size':4,'response':'1234' | an answer inside it
            """)
    void anyOtherGridIsRefusedWithItsCause(String fields, String cause) {
        assertThatThrownBy(() -> parse(maker(fields, EMPTY, "{'type':2003}")))
                .isInstanceOf(UnreadablePuzzleException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type':100,'cells':[16]} | constraint 3: cell 16 is off the 4x4 grid
            {'type':400,'lines':[[0,-1]]} | constraint 3: cell -1 is off the 4x4 grid
            {'type':200,'clues':[{'edge':8,'value':1}]} | constraint 3: edge 8 is off the 4x4 grid
            {'type':200,'clues':[{'edge':28,'value':1}]} | constraint 3: edge 28 is off the 4x4 grid
            {'type':303,'clues':[{'corner':9,'digits':[1]}]} | constraint 3: corner 9 is off the 4x4 grid
            {'type':201,'clues':[{'value':2}]} | constraint 3: a clue has no 'edge'
            {'type':501,'clues':[{'outerCell':7,'value':2}]} | sandwichsum 1: an outside clue at row 1, column 1
            {'type':402,'lines':[0,1]} | constraint 3: 'lines' has something else where a list belongs
            {'type':402,'lines':[[0,null]]} | constraint 3: 'lines' has an empty place in its list
            {'type':302,'groups':[7]} | constraint 3: a group has something else where a list belongs
            {'type':1,'regions':[0,1]} | constraint 3 gives regions to 2 cells, not 16
            {'cells':[0]} | constraint 3 has no 'type'
            7 | constraint 3 has something else where an object belongs
            """)
    void aMalformedConstraintIsRefusedWithItsPlaceAndCause(String constraint, String message) {
        assertThatThrownBy(() -> parse(maker(constraint)))
                .isInstanceOf(UnreadablePuzzleException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void aDocumentPastALimitIsRefused() {
        assertThatThrownBy(() -> parse(maker("{'type':15},".repeat(1000) + "{'type':15}")))
                .hasMessageContaining("1000 constraints");
        assertThatThrownBy(() -> parse(maker("{'type':400,'lines':[" + "[0,1],".repeat(4000) + "[0,1]]}")))
                .hasMessageContaining("4000 lines");
        assertThatThrownBy(() -> parse(maker("{'type':100,'cells':[" + "0,".repeat(4000) + "0]}")))
                .hasMessageContaining("4000 clues");
        assertThatThrownBy(() -> parse(makerLink(maker("{'type':0,'name':'" + "ab".repeat(530_000) + "'}"))))
                .hasMessageContaining("1 MiB once decompressed");
    }
}

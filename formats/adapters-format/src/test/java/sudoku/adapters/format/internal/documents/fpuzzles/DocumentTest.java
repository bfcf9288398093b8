package sudoku.adapters.format.internal.documents.fpuzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.format.internal.documents.Samples.SOLVED;
import static sudoku.adapters.format.internal.documents.Samples.document;
import static sudoku.adapters.format.internal.documents.Samples.parse;
import static sudoku.adapters.format.internal.documents.Samples.rulesOf;
import static sudoku.adapters.format.internal.documents.Samples.solution;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.application.signs.Sign;
import sudoku.domain.Board;
import sudoku.domain.Cell;
import sudoku.domain.Method;
import sudoku.domain.Rules;
import sudoku.domain.Unit;

class DocumentTest {
    @Test
    void onlyAValueThatIsMarkedSoIsAGiven() {
        Variant variant = parse(document("", Map.of(0, "'value':1,'given':true", 1, "'value':'2'", 2, "'given':true")));

        assertThat(variant.givens()).isEqualTo(Board.parse("1..............."));
        assertThat(variant.values()).isEqualTo(Board.parse("12.............."));
        assertThat(variant.solution()).isNull();
        assertThat(variant.grid()).isEqualTo(Rules.classic(4));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]",
                "['1','2','3','4',3,4,1,2,2,1,4,3,4,3,2,1]",
                "[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]",
                "'1234341221434321'"
            })
    void aFullSolutionIsRead(String solution) {
        assertThat(parse(document("'solution':" + solution)).solution()).isEqualTo(Board.parse(SOLVED));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "'.'", "null", "''"})
    void aSolutionWithABlankIsNone(String blank) {
        assertThat(parse(document(solution(SOLVED).replace("[1", "[" + blank))).solution())
                .isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'title':'Dawn','author':'Ann','ruleset':'No twins','solution':'%s'",
                "'metadata':{'title':'Dawn','author':'Ann','rules':['No twins'],'solution':'%s'}",
                "'cage':[{'value':'title: Dawn'},{'value':'author:Ann'},{'value':'rules: No twins'},{'value':'solution: %s'}]"
            })
    void metadataCountsWhereverItStands(String keys) {
        Variant variant = parse(document(keys.formatted(SOLVED)));

        assertThat(List.of(variant.title(), variant.author(), variant.prose()))
                .containsExactly("Dawn", "Ann", "No twins");
        assertThat(variant.solution()).isEqualTo(Board.parse(SOLVED));
        assertThat(variant.signs()).isEmpty();
    }

    @Test
    void noProseIsLostToProseElsewhere() {
        assertThat(parse(document(
                                "'ruleset':'Usual','metadata':{'rules':'Usual'},'cage':[{'value':'rules: No twins'}]"))
                        .prose())
                .isEqualTo("Usual\nNo twins");
    }

    @Test
    void oneStoredSolutionDoesNotCoverForAnother() {
        String inACage = solution(SOLVED) + ",'cage':[{'value':'solution: %s'}]";

        assertThatThrownBy(() -> parse(document(inACage.formatted("4321214334121234"))))
                .hasMessageContaining("two solutions that differ");
        assertThat(parse(document(inACage.formatted("1234 ???? 2143 ????"))).solution())
                .isEqualTo(Board.parse(SOLVED));
    }

    @Test
    void aGridThatHoldsTheStoredSolutionHasNoEntries() {
        Map<Integer, String> cells = new HashMap<>();
        IntStream.range(0, 16).forEach(at -> cells.put(at, "'value':" + SOLVED.charAt(at) + ",'given':" + (at == 0)));

        assertThat(parse(document(solution(SOLVED), cells)).values()).isEqualTo(Board.parse("1..............."));
        assertThat(parse(document("", cells)).values()).isEqualTo(Board.parse(SOLVED));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'response':'1234'",
                "'model_output':null",
                "'answer':[1]",
                "'text':'1243342121344312'",
                "'metadata':{'attempt':''}"
            })
    void aReplyInsideADocumentIsNeverPassedOver(String reply) {
        assertThatThrownBy(() -> parse(document(solution(SOLVED) + "," + reply)))
                .hasMessageContaining("an answer inside it");
    }

    @Test
    void aJigsawStatesOnlyTheRegionsThatDiffer() {
        Variant variant = parse(document("", Map.of(2, "'region':0", 5, "'region':'1'")));

        assertThat(variant.grid()).isEqualTo(Rules.jigsaw(List.of("aaababbbccddccdd".split(""))));
    }

    @Test
    void cellsInNoRegionAreHeldOnlyToTheirRowsAndColumns() {
        Map<Integer, String> lowerHalf = new HashMap<>();
        IntStream.range(8, 16).forEach(place -> lowerHalf.put(place, place < 12 ? "'region':null" : "'region':-1"));
        Rules rules = rulesOf(document("", lowerHalf));

        assertThat(Method.BITMASK.judge(Board.parse("........1....1.."), rules).valid())
                .isTrue();
        assertThat(Method.BITMASK.judge(Board.parse("1....1.........."), rules).valid())
                .isFalse();
        assertThat(rules.units()).map(Unit::kind).containsOnly("row", "column", "region");
        assertThatThrownBy(() -> parse(document("'disjointgroups':true", lowerHalf)))
                .hasMessage("'disjointgroups' needs every cell to be in a region");
    }

    @Test
    void pencilMarksAreARuleExceptOnAGiven() {
        Rules rules = rulesOf(document(
                "",
                Map.of(
                        0, "'value':1,'given':true,'givenPencilMarks':[2]",
                        1, "'givenPencilMarks':[3,'4']",
                        2, "'givenPencilMarks':null,'centerPencilMarks':[1]")));

        assertThat(Method.BITMASK.judge(Board.parse(SOLVED), rules).violations())
                .singleElement()
                .satisfies(broken -> assertThat(broken.cells()).containsExactly(new Cell(1, 2)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'killercage':false,'arrow':null,'xv':[],'antiknight':false,'antiking':[],'negative':false",
                "'snake':[],'magic':0,'mood':'','line':[],'solution':[]",
                "'fogofwar':['R1C1'],'negative':['foglight'],'disabledlogic':['aic'],'successMessage':'Yes'",
                "'thermometer':[{'lines':[[]]}],'killercage':[{'cells':[]}],'xv':[{'cells':['R1C1','R1C2']}]"
            })
    void whatIsNotUsedIsNeitherAClueNorASign(String keys) {
        Variant variant = parse(document(keys));

        assertThat(variant.clues()).isEmpty();
        assertThat(variant.signs()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'snake':true | snake
            'negative':['renban'] | negative:renban
            'line':[{'lines':[['R1C1','R1C2']]}] | line
            'renban':[{'lines':[['R1C1','R1C2']]}],'line':[{'lines':[['R1C1','R1C3']],'fromConstraint':'Renban'}] | line
            'renban':[{'lines':[['R1C1','R1C2']]}],'line':[{'lines':[['R1C1','R1C2']]}] |
            'cage':[{'cells':['R1C1'],'value':'4'}] | cage
            'cage':[{'value':'msgcorrect: Well done'},{'value':'rules: None'},{'value':'FOW'},{'value':'FOGLIGHT'}] |
            'cage':[{'value':'FOWL'}] | cage
            'metadata':{'title':'Dawn','source':'mine'} |
            'metadata':{'antiknight':true} | antiknight
            'metadata':{'antiknight':true},'antiknight':true |
            'thermometer':[{'lines':[['R1C1','R1C2']]}],'line':[{'lines':[['R1C1','R1C2']]}] | line
            'palindrome':[{'lines':[['R1C1','R2C3']]}],'line':[{'lines':[['R1C1','R2C3']]}] | line
            'betweenline':[{'lines':[['R1C1','R1C2']]}],'line':[{'lines':[['R1C1','R1C2']]}] | line
            'text':[{'cells':['R0C1'],'fromConstraint':'X Sum'}] | text
            'text':[{'cells':['R0C1'],'fromConstraint':'X Sum'}],'xsum':[{'cell':'R0C1','value':1}] |
            'circle':[{'isLLConstraint':true}],'lockout':[{'lines':[['R1C1','R1C2','R1C3']]}] |
            'rectangle':true | rectangle
            'arrow':[{'cells':['R1C1'],'lines':[]}] | arrow
            'sandwichsum':[{'cell':'R0C1'},{'cell':'R0C2','value':'?'}] | sandwichsum
            'killercage':[{'cells':['R1C1','R1C2'],'value':'<9'}] | killercage
            'ratio':[{'cells':['R1C1','R1C2'],'value':'x'}] | ratio
            'xv':[{'cells':['R1C1','R1C2'],'value':'XV'}] | xv
            """)
    void signsOfUnseenRulesAreNamedOnce(String keys, String sign) {
        assertThat(parse(document(keys)).signs()).map(Sign::name).isEqualTo(sign == null ? List.of() : List.of(sign));
    }

    @Test
    void aSettersShadingAndAnUnknownFieldOfACellAreSigns() {
        Map<Integer, String> cells =
                Map.of(0, "'c':'#A8A8A8'", 1, "'cArray':['#FFF']", 2, "'hot':1", 3, "'highlight':'#FFF','cold':0");

        assertThat(parse(document("", cells)).signs()).map(Sign::name).containsExactly("shading", "hot");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'odd':[{'cell':'R1C1'},{'cell':'R5C1'}] | odd 2: R5C1 is off the 4x4 grid
            'odd':[{'cell':'A1'}] | odd 1: 'cell' has 'A1' where a cell such as R1C2 belongs
            'odd':[null] | odd 1 is null
            'odd':['R1C1'] | odd 1 has something else where an object belongs
            'odd':true | 'odd' must be a list of clues
            'renban':[{'cells':['R1C1']}] | renban 1: 'lines' is missing
            'renban':[{'lines':7}] | renban 1: 'lines' has something else where a list belongs
            'renban':[{'lines':[['R1C1',null]]}] | renban 1: 'lines' has an empty place in its list
            'ratio':[{'cells':['R1C1']}] | ratio 1: 'cells' must be two different cells
            'arrow':[{'cells':['R1C1'],'lines':[['R1C2','R1C3']]}] | arrow 1: each of its lines must start with one
            'littlekillersum':[{'cell':'R0C1','direction':'N','value':3}] | littlekillersum 1: 'N' is no direction
            'xsum':[{'cell':'R1C1','value':3}] | xsum 1: an outside clue at row 1, column 1
            'antiknight':'maybe' | 'antiknight' has 'maybe' where true or false belongs
            'odd':[{'cell':'R1C1'}],'odd':[] | the puzzle states 'odd' twice
            'solution':[1,2] | the stored solution has 2 cells; a 4x4 board has 16
            'solution':'1234341221434325' | the stored solution has '5' at R4C4
            """)
    void aMalformedPartIsRefusedWithItsPlaceAndCause(String keys, String message) {
        assertThatThrownBy(() -> parse(document(keys)))
                .isInstanceOf(UnreadablePuzzleException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void aMalformedGridIsRefusedWithItsPlaceAndCause() {
        assertThatThrownBy(() -> parse(document("", Map.of(5, "'value':260"))))
                .hasMessage("the grid's cell R2C2: 260 is not from 1 to 4");
        assertThatThrownBy(() -> parse(document("", Map.of(5, "'value':1.5"))))
                .hasMessageStartingWith("the grid's cell R2C2: 'value' has '1.5' where a whole number");
        assertThatThrownBy(() -> parse(document("", Map.of(5, "'region':null"))))
                .hasMessageStartingWith("the region of R1C1 has 3 cells, not 4");
        assertThatThrownBy(() -> parse(document("").replace(":4", ":5")))
                .hasMessage("'grid' has 4 rows, but 'size' is 5");
        assertThatThrownBy(() -> parse(document("").replace(":4", ":26"))).hasMessageStartingWith("'size' is 26");
    }

    @Test
    void aDocumentThatWouldFillTheHeapIsRefused() {
        String cells = "'R1C1',".repeat(999) + "'R1C1'";

        assertThatThrownBy(() -> parse(document("'text':[" + "{},".repeat(100_000) + "{}]")))
                .hasMessageContaining("past a limit");
        assertThatThrownBy(() -> parse(document("'text':" + "[".repeat(40) + "]".repeat(40))))
                .hasMessageContaining("32 levels");
        assertThatThrownBy(() -> parse(document("'renban':[{'lines':[['R1C1'," + cells + "]]}]")))
                .hasMessageContaining("too costly");
        assertThatThrownBy(() -> parse(document("'rowindexer':[" + ("{'cells':[" + cells + "]},").repeat(5) + "{}]")))
                .hasMessage("rowindexer 5: more than 4000 clues are too costly to prepare");
    }
}

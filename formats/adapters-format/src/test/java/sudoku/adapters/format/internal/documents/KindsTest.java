package sudoku.adapters.format.internal.documents;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.format.internal.documents.Samples.SOLVED;
import static sudoku.adapters.format.internal.documents.Samples.document;
import static sudoku.adapters.format.internal.documents.Samples.rulesOf;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.domain.Board;
import sudoku.domain.Method;
import sudoku.domain.Rules;
import sudoku.domain.Violation;

/** Every key means its own rule. The board's rows are 1234, 3412, 2143 and 4321, and 23 stands for R2C3. */
class KindsTest {
    private static List<Violation> violations(String keys) {
        String json = document(keys.replaceAll("\\b(\\d)(\\d)\\b", "'R$1C$2'"));
        return Method.BITMASK.judge(Board.parse(SOLVED), rulesOf(json)).violations();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            killercage      | 'cells':[11,12],'value':'3'    | 'cells':[11,12],'value':4
            killercage      | 'cells':[11,12],'value':'0'    | 'cells':[11,23]
            extraregion     | 'cells':[11,22]                | 'cells':[11,32]
            thermometer     | 'lines':[[11,12],[23,24]]      | 'lines':[[11,12],[11,23]]
            slowthermometer | 'lines':[[11,23,24]]           | 'lines':[[12,11]]
            whispers        | 'lines':[[11,21]]              | 'lines':[[11,21]],'value':'3'
            palindrome      | 'lines':[[11,12,23]]           | 'lines':[[11,12,13]]
            renban          | 'lines':[[12,11,21]]           | 'lines':[[11,21]]
            nabner          | 'lines':[[11,21]]              | 'lines':[[11,12]]
            betweenline     | 'lines':[[13,12,11]]           | 'lines':[[11,21,12]]
            lockout         | 'lines':[[11,22,13]]           | 'lines':[[11,12,13]]
            entropicline    | 'lines':[[11,12,22]]           | 'lines':[[11,12,13]]
            modularline     | 'lines':[[11,12,13]]           | 'lines':[[11,12,22]]
            doublearrow     | 'lines':[[11,21,12]]           | 'lines':[[11,12,13]]
            regionsumline   | 'lines':[[11,12,13]]           | 'lines':[[12,13]]
            zipperline      | 'lines':[[11,12,13,14]]        | 'lines':[[11,12,13]]
            arrow           | 'cells':[13],'lines':[[13,12,11]] | 'cells':[13],'lines':[[13,12,11],[13,14]]
            difference      | 'cells':[11,12]                | 'cells':[11,12],'value':'2'
            ratio           | 'cells':[11,21],'value':'3'    | 'cells':[11,21]
            xv              | 'cells':[12,13],'value':'v'    | 'cells':[12,13],'value':'X'
            quadruple       | 'cells':[12,13,22,23],'values':['1',2] | 'cells':[12,13,22,23],'values':[1,1]
            odd             | 'cell':11                      | 'cell':12
            even            | 'cell':12                      | 'cell':11
            maximum         | 'cell':14                      | 'cell':12
            minimum         | 'cell':11                      | 'cell':13
            clone           | 'cells':[11,12],'cloneCells':[23,24] | 'cells':[11],'cloneCells':[24]
            littlekillersum | 'cell':02,'direction':'DR','value':5 | 'cell':02,'direction':'DL','value':5
            littlekillersum | 'cell':52,'direction':'UL','value':4 | 'cell':52,'direction':'UR','value':4
            sandwichsum     | 'cell':20,'value':'0'          | 'cell':10,'value':'0'
            xsum            | 'cell':30,'value':'3'          | 'cell':35,'value':'3'
            skyscraper      | 'cell':10,'value':'4'          | 'cell':15,'value':'4'
            numberedroom    | 'cell':20,'value':'1'          | 'cell':25,'value':'2'
            """)
    void ofAClueThatHoldsAndOneThatDoesNotOnlyTheSecondIsBroken(String key, String kept, String broken) {
        assertThat(violations("'%s':[{%s},{%s}]".formatted(key, kept, broken)))
                .map(violation -> violation.rule() + " " + violation.index())
                .containsExactly(key + " 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'diagonal+':true       | diagonal+
            'diagonal-':'true'     | diagonal-
            'antiknight':1         | antiknight
            'antiking':true        | antiking
            'nonconsecutive':true  | nonconsecutive
            'negative':['ratio']   | negative:ratio
            'negative':['xv']      | negative:xv
            """)
    void aRuleOfTheWholeGridIsSwitchedOnByItsKey(String keys, String rule) {
        assertThat(violations(keys)).map(Violation::rule).containsOnly(rule);
    }

    @ParameterizedTest
    @CsvSource({"columnindexer, row, 1, 2", "rowindexer, column, 2, 1", "boxindexer, box, 1, 2"})
    void anIndexerPointsAlongItsOwnUnit(String key, String unit, int row, int column) {
        Rules rules = rulesOf(document("'%s':[{'cells':['R4C4','R1C1']}]".formatted(key)));
        int[][] rows = new int[4][4];
        rows[0][0] = 2;
        rows[row - 1][column - 1] = 3;

        assertThat(Method.BITMASK.judge(Board.of(rows), rules).violations())
                .singleElement()
                .extracting(broken -> Set.copyOf(broken.cells()))
                .isEqualTo(rules.units().stream()
                        .filter(each -> each.kind().equals(unit))
                        .map(first -> Set.copyOf(first.cells()))
                        .findFirst()
                        .orElseThrow());
    }

    @Test
    void aMarkShieldsItsCellsFromANegativeRule() {
        String black = "'ratio':[{'cells':[12,11]}],";
        String white = "'difference':[{'cells':[12,11]}],";

        assertThat(violations(black + "'nonconsecutive':true"))
                .hasSize(violations("'nonconsecutive':true").size() - 1);
        assertThat(violations(white + "'negative':['ratio']"))
                .hasSize(violations("'negative':['ratio']").size() - 1);
        assertThat(violations("'xv':[{'cells':[12,13]}],'negative':['xv']"))
                .hasSize(violations("'negative':['xv']").size() - 1);
    }

    @Test
    void disjointGroupsAreTheSamePlacesOfAllBoxes() {
        Board board = Board.parse("1.........1.....");

        assertThat(Method.BITMASK
                        .judge(board, rulesOf(document("'disjointgroups':true")))
                        .violations())
                .map(Violation::rule)
                .containsExactly("disjointgroups");
    }

    @Test
    void neighbouringMaximumsAreNotCompared() {
        assertThat(violations("'maximum':[{'cell':13},{'cell':14}]")).isEmpty();
    }
}

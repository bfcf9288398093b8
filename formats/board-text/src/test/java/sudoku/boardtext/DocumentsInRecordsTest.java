package sudoku.boardtext;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Attempts.PUZZLE;
import static sudoku.boardtext.Attempts.SOLUTION;
import static sudoku.boardtext.Attempts.WRONG;
import static sudoku.boardtext.Attempts.options;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.TextOptions.Purpose;
import sudoku.domain.Board;

/** A puzzle's field may hold a variant's link or document. */
class DocumentsInRecordsTest {
    private static final String LINK = "https://www.f-puzzles.com/?load=N4IgAbCdEfGhIjKlMnOpQrStUvWxYz";
    private static final String DOCUMENT = "{'size':4,'grid':[[{'value':1},{}]],'killercage':[{}],'solution':'<S>'}";
    private static final String FIVE = "1234523451345124512351234";

    private static List<Finding> findings(String text, TextOptions options) {
        return Attempts.findings(text.replace("LINK", LINK).replace("DOCUMENT", DOCUMENT), options);
    }

    private static List<Finding> checked(String text) {
        return findings(text, new TextOptions(Purpose.BOARDS));
    }

    private static String atSize(int size, Content content) {
        return Attempts.shown(content.forPuzzle(Board.of(new int[size][size])));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                LINK,
                "https://sudokumaker.app/?puzzle=N4IgZg9g-AbCdEfGhIjKl",
                "https://sudokupad.app/shortname",
                ".Cage~3~R1C1~R1C2"
            })
    void aLinkIsHandedOnAsItStands(String link) {
        for (String text : List.of("{'puzzle':'%s','response':'<W>'}", "puzzle,response\n%s,I give up\n")) {
            assertThat(findings(text.formatted(link), options()))
                    .singleElement()
                    .satisfies(found -> {
                        assertThat(found.puzzle()).isEqualTo(new Content.Document(link));
                        assertThat(found.otherRules()).isEqualTo(OtherRules.NONE);
                    });
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{'size':4,'grid':[[{}]],'arrow':[1]}", "{'formatVersion':'1.5.0','puzzle':{'cells':[{}]}}"})
    void aDocumentMayBeNestedOrAString(String document) {
        for (String text : List.of(
                "{'puzzle':" + document + ",'response':'<W>'}",
                "[{'puzzle':'" + document.replace("'", "\\'") + "','response':'<W>'}]",
                "puzzle,response\n'" + document.replace("'", "''") + "',<W>\n")) {
            assertThat(findings(text, options())).singleElement().satisfies(found -> {
                assertThat(found.puzzle()).isEqualTo(new Content.Document(Reading.json(document)));
                assertThat(found.otherRules()).isEqualTo(OtherRules.NONE);
                assertThat(Attempts.shown(found)).isEqualTo(WRONG);
            });
        }
    }

    @ParameterizedTest
    @EnumSource(Purpose.class)
    void itsRecordHasItsOwnSizeAndDoesNotSetThatOfOthers(Purpose purpose) {
        String records = "{'puzzle':'LINK','answer':'<S>'}\n".repeat(30) + "{'puzzle':DOCUMENT,'answer':'" + FIVE
                + "'}\n" + "{'puzzle':'" + Reading.PUZZLE + "','answer':'" + Reading.A + "'}";

        List<Finding> found = findings(records, new TextOptions(purpose));

        assertThat(atSize(4, found.get(0).board())).isEqualTo(SOLUTION);
        assertThat(atSize(5, found.get(30).board())).isEqualTo(FIVE);
        assertThat(atSize(9, found.get(31).board())).isEqualTo(Reading.A);
    }

    @Test
    void toCheckItsBoardIsNoFreeText() {
        assertThat(atSize(
                        4,
                        checked("{'puzzle':'LINK','answer':'First <W>, but then <S>'}")
                                .get(0)
                                .board()))
                .contains("several boards");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'puzzle':'LINK'}",
                "{'puzzle':DOCUMENT}",
                "{'title':'Pinwheel','data':DOCUMENT}",
                "[{'url':'LINK'}]",
                "puzzle\nLINK\n",
                "id,link\n7,LINK\n"
            })
    void withNoOtherBoardItIsTheBoard(String text) {
        assertThat(checked(text)).singleElement().satisfies(found -> {
            assertThat(found.board()).isInstanceOf(Content.Document.class);
            assertThat(found.puzzle()).isNull();
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "['<P>','LINK']",
                "{'a':'<P>','b':'<P>','c':'<P>','d':'LINK'}",
                "{'classic':['<P>','<P>','<P>'],'others':['LINK']}",
                "{'classic':['<P>','<P>','<P>'],'other':DOCUMENT}",
                "{'puzzles':[DOCUMENT,DOCUMENT]}",
                "{'rows':[{'url':'LINK'}]}",
                "{'board':'<P>'}\nDOCUMENT"
            })
    void outsideAFieldItIsRefusedByName(String text) {
        List<Finding> found = checked(text);

        assertThat(Attempts.shown(found.get(found.size() - 1).board())).contains("f-puzzles");
    }

    @Test
    void aBoardWinsOverALinkWhichIsThenText() {
        String record = "{'encoded_puzzle':'LINK','initial_board':'<P>','response':'<W>'}";

        assertThat(findings(record, options())).singleElement().satisfies(found -> {
            assertThat(Attempts.shown(found.puzzle())).isEqualTo(PUZZLE);
            assertThat(found.otherRules().hasText()).isTrue();
        });
    }

    @Test
    void encodedDataBesideThePuzzleIsNoSecondOne() {
        String data = "qZ/" + "a1b2c3d4e5f6g7h8".repeat(3) + "/rQwS+tRuVvWwQq".repeat(4);

        for (String text : List.of(
                "{'encoded_puzzle':'%s','givens':'<P>','answer':'<S>'}", "encoded_puzzle,givens,answer\n%s,<P>,<S>")) {
            assertThat(checked(text.formatted(data))).map(Attempts::shown).containsExactly(SOLUTION);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"'" + LINK + "'", DOCUMENT, "{'formatVersion':'1.5.0','puzzle':{'cells':[{}]}}"})
    void theFirstBatchWithADocumentSaysSoBeforeItIsRead(String late) throws IOException {
        String records = "{'puzzle':'" + PUZZLE + "'}\n";
        BoardText text = Reading.open(Reading.stream(Reading.json(records.repeat(20_000) + "{'puzzle':" + late + "}")));
        List<Boolean> expected = new ArrayList<>();
        for (BoardText.Batch batch = text.next(); batch != null; batch = text.next()) {
            expected.add(batch.mayHoldDocuments());
        }

        assertThat(expected).startsWith(false).endsWith(true);
    }

    @Test
    void anAnswerInRowsOfJsonHasTheSizeOfItsPuzzleInAnotherInput() {
        String answers = Reading.rows(Reading.A) + "\n" + Reading.rows(SOLUTION) + "\n";

        List<Finding> found = findings(answers, new TextOptions(Purpose.BOARDS).puzzlesApart(9));

        assertThat(atSize(4, found.get(1).board())).isEqualTo(SOLUTION);
    }

    @Test
    void aBatchSaysWhetherToExpectDocuments() throws IOException {
        assertThat(Reading.open(Reading.stream("puzzle\n" + LINK)).next().mayHoldDocuments())
                .isTrue();
        assertThat(Reading.open(Reading.stream("puzzle\n" + PUZZLE)).next().mayHoldDocuments())
                .isFalse();
    }
}

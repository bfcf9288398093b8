package sudoku.boardtext;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.boardtext.Attempts.SOLUTION;
import static sudoku.boardtext.Attempts.findings;
import static sudoku.boardtext.Attempts.options;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.TextOptions.Purpose;
import sudoku.domain.Board;

/** What the reader reports of rules that it cannot read, and of stored solutions. */
class OtherRulesTest {
    private static final String LINK = "https://sudokupad.app/shortname";

    private static TextOptions checking() {
        return new TextOptions(Purpose.BOARDS);
    }

    private static OtherRules ofLast(String text, TextOptions options) {
        List<Finding> found = findings(text, options);
        assertThat(found.get(found.size() - 1).board()).isInstanceOfAny(Content.Whole.class, Content.Unsized.class);
        return found.get(found.size() - 1).otherRules();
    }

    private static OtherRules beside(String fields) {
        return ofLast("{'puzzle':'<P>','response':'<W>'," + fields + "}", options());
    }

    private static String stored(OtherRules others) {
        Content solution = others.storedSolution();
        return solution == null ? "" : Attempts.shown(solution.forPuzzle(Board.of(new int[4][4])));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'rules':'Neighbours never add up to five'",
                "'Ruleset':'相邻两格之和不是五'",
                "'extra_constraints':[[0,1],[2,3]]",
                "'visual_elements':'[{\\'type\\':\\'path\\'}]'",
                "'regions':'1122112233443344'",
                "'source':'" + LINK + "'",
                "'source':{'size':4,'grid':[[{}]]}",
                "'title':'Two Sandwiches'",
                "'tags':['easy','non-consecutive']",
                "'about':{'text':'A knight´s move apart'}",
                "'num_cages':12"
            })
    void textThatMayHoldARuleIsReported(String field) {
        assertThat(beside(field)).isEqualTo(new OtherRules(List.of(), true, null));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'rules':'Standard 9 x 9 Sudoku rules apply.'",
                "'rules':['classic']",
                "'rules':'two by two'",
                "'follows_rules':true",
                "'visual_elements':'[]'",
                "'regions':null",
                "'note':'Thinking, checking and narrowing: a Viking´s rules and constraints'",
                "'tag':'3xv9'",
                "'reasoning':'There is no cage'",
                "'num_cages':0",
                "'solution':'<S>'"
            })
    void otherFieldsShowNothing(String field) {
        assertThat(beside(field)).isEqualTo(OtherRules.NONE);
    }

    @Test
    void theWordsOfThePuzzleCountAndThoseOfTheAttemptDoNot() {
        assertThat(ofLast("{'prompt':'A killer: <P>','response':'<W>'}", options())
                        .hasText())
                .isTrue();
        assertThat(ofLast(
                        "{'prompt':'Solve <P>','text':'No cage: <W>'}",
                        options().fields("text", null)))
                .isEqualTo(OtherRules.NONE);
    }

    @Test
    void soItIsInAChat() {
        String chat = "{'turns':[{'text':'%s'},{'text':'<P>'},{'text':'No cage: <W>','thinking':'An arrow?'}]}";
        TextOptions paths =
                options().fields("turns.-1.text", "turns.1.text").keep(List.of("turns.-1.thinking"), List.of());

        assertThat(ofLast(chat.formatted("You solve puzzles"), paths).hasText()).isFalse();
        assertThat(ofLast(chat.formatted("You solve thermos"), paths).hasText()).isTrue();
    }

    @Test
    void aClueWordBesideAFullBoardWithNoPuzzleMayBeAName() {
        assertThat(ofLast("{'board':'<S>','pupil':'Ann King'}", checking()).hasText())
                .isFalse();
        assertThat(ofLast("{'board':'<P>','pupil':'Ann King'}", checking()).hasText())
                .isTrue();
        assertThat(ofLast("{'board':'<S>','pupil':'Ann King'}", checking().puzzlesApart(4))
                        .hasText())
                .isTrue();
        assertThat(ofLast("{'board':'<S>','rules':'No two touching cells match'}", checking())
                        .hasText())
                .isTrue();
    }

    @Test
    void rulesThatOptionsGiveAreNoOthers() {
        String record = "{'board':'<P>','regions':[[1,1,2,2],[1,1,2,2],[3,3,4,4],[3,3,4,4]],'kind':'diagonal'}";

        assertThat(ofLast(record, checking().regions(true).diagonal(true))).isEqualTo(OtherRules.NONE);
        assertThat(ofLast(record, checking().regions(true)).hasText()).isTrue();
        assertThat(ofLast(record, checking().diagonal(true)).hasText()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "id,board,kind | 7,<P>,easy | 8,<P>,killer",
                "board,rules | <P>, | <P>,no two touch here",
                "# | <P> | <P> # jigsaw"
            })
    void bulkLinesAreHeldToTheSameRule(String header, String usual, String last) {
        String lines = (header + "\n" + (usual + "\n").repeat(200)).replace("<P>", Reading.PUZZLE);

        assertThat(ofLast(lines, checking())).isEqualTo(OtherRules.NONE);
        assertThat(ofLast(lines + last.replace("<P>", Reading.PUZZLE), checking())
                        .hasText())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'board':'<P>','meta':{'parts':[{'Renban':[1]}]}}",
                "{'Renban':[1],'results':[{'board':'<P>'}]}",
                "{'boards':['<P>','<P>','<P>'],'meta':{'Renban':true}}",
                "{'Renban':[{'board':'<P>'}]}",
                "{'Renban':[{'cells':[[1,1],[1,2],[1,3],[1,4],[2,1],[2,2],[2,3]]}],'rows':[{'grid':'<P>'}]}"
            })
    void aRuleIsStatedAtAnyDepthInARecordAndAroundIt(String text) {
        assertThat(findings(text, checking())).isNotEmpty().allSatisfy(found -> {
            assertThat(Attempts.shown(found.board())).isEqualTo(Attempts.PUZZLE);
            assertThat(found.otherRules().stated()).containsExactly("Renban");
        });
    }

    @Test
    void textAroundRecordsCountsForAllButOneRecordTellsNothingOfAnother() {
        String around = "{'source':'" + LINK + "','rows':[{'board':'<P>'},{'board':'<P>'}]}";
        String beside = "{'first':[{'board':'<P>','kind':'killer'}],'second':[{'board':'<P>'}]}";

        assertThat(findings(around, checking()))
                .map(found -> found.otherRules().hasText())
                .containsExactly(true, true);
        assertThat(findings(beside, checking()))
                .map(found -> found.otherRules().hasText())
                .containsExactly(true, false);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'solution':'<S>'",
                "'is_correct':false,'ground_truth':[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]",
                "'metadata':{'solution':'<S>'},'examples':[{'solution':'<W>'}]"
            })
    void besideAHintTheStoredSolutionIsReported(String fields) {
        assertThat(stored(beside("'kind':'killer'," + fields))).isEqualTo(SOLUTION);
    }

    @Test
    void noBoardJudgesThatMayBeTheModelsOwn() {
        String record = "{'kind':'killer','puzzle':'<P>','solution':'<W>'}";

        assertThat(stored(beside("'kind':'killer','parsed_solution':'<W>'"))).isEmpty();
        assertThat(stored(beside("'kind':'killer','solution':'<W>','gold':'<S>'")))
                .contains("several");
        assertThat(stored(ofLast(record, options().fields("solution", null)))).isEmpty();
    }

    @Test
    void answerIsTheStoredSolutionOnlyIfAnotherFieldIsNamed() {
        String record = "{'question':'A killer: <P>','answer':'<S>','text':'<W>'}";

        assertThat(stored(ofLast(record, options().fields("text", null)))).isEqualTo(SOLUTION);
        assertThat(stored(ofLast(record, options().fields("answer", null)))).isEmpty();
    }

    @Test
    void theSolutionAroundSeveralAttemptsIsEachOnes() {
        String text = "{'puzzle':'<P>','kind':'killer','solution':'<S>','tries':[{'text':'<W>'},{'text':'no'}]}";

        assertThat(findings(text, options().fields("text", null)))
                .map(found -> stored(found.otherRules()))
                .containsExactly(SOLUTION, SOLUTION);
    }

    @Test
    void wherePuzzlesComeApartEitherTextReportsItsSolutionWithNoHint() {
        TextOptions puzzles = new TextOptions(Purpose.PUZZLES);

        assertThat(stored(ofLast("puzzle,solution\n<P>,<S>\n", puzzles))).isEqualTo(SOLUTION);
        assertThat(stored(ofLast("{'question':'<P>','answer':'<S>'}", puzzles))).isEqualTo(SOLUTION);
        assertThat(stored(ofLast("puzzle,attempt\n<P>,<S>\n", puzzles))).isEmpty();
        assertThat(stored(ofLast("{'response':'<W>','gold':'<S>'}", options().puzzlesApart(4))))
                .isEqualTo(SOLUTION);
    }

    @Test
    void proseThatOnlyRepeatsTheUsualRulesStatesNone() {
        assertThat(BoardText.mayStateRule("Normal 6x6 sudoku rules apply.")).isFalse();
        assertThat(BoardText.mayStateRule("Sudoku X rules apply.")).isTrue();
    }
}

package sudoku.boardtext.internal.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static sudoku.boardtext.Attempts.SOLUTION;
import static sudoku.boardtext.Attempts.WRONG;
import static sudoku.boardtext.Attempts.attempts;
import static sudoku.boardtext.Attempts.findings;
import static sudoku.boardtext.Attempts.options;
import static sudoku.boardtext.Attempts.shown;
import static sudoku.boardtext.Reading.A;
import static sudoku.boardtext.Reading.B;
import static sudoku.boardtext.Reading.json;
import static sudoku.boardtext.Reading.read;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.Finding;
import sudoku.domain.Board;

/** A nested field goes by its path. */
class FieldPathsTest {
    private static final String TURNS = "[{'content':'Like <S>'},{'content':'Solve <P>'},{'content':'It is <W>'}]";
    private static final String CHAT = "{'about':{'id':7},'turns':" + TURNS + "}";

    @ParameterizedTest
    @ValueSource(strings = {"turns.2.content", "turns.-1.content", "Turns.-1.CONTENT"})
    void positionsCountFromZeroOrFromTheEnd(String path) {
        assertThat(attempts(CHAT, options().fields(path, "turns.1.content"))).containsExactly(WRONG);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@\n@\n", "[@,@]", "[\n@,\n@\n]"})
    void aRecordIsALineOrAMemberOfTheTopListAndMayBeAListItself(String frame) {
        assertThat(attempts(frame.replace("@", CHAT), options().fields("turns.-1.content", "turns.1.content")))
                .containsExactly(WRONG, WRONG);
        assertThat(attempts(frame.replace("@", TURNS), options().fields("-1.content", "1.content")))
                .containsExactly(WRONG, WRONG);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'a':[]}", "{'a':null}", "{'a':[{}]}", "{'a':'text'}", "{'b':{'a':[{'c':'<A>'}]}}", "3"})
    void whereAPathLeadsNowhereTheFieldIsMissingAndNothingIsSearched(String record) {
        assertThat(read(json("[{'a':[{'c':'<A>'}]}," + record + "]"), "field", "a.0.c")
                        .errors())
                .containsExactly("1: the board is missing");
    }

    @Test
    void aFirstRecordWithAnEmptyListDoesNotEndTheInput() {
        assertThat(attempts("{'puzzle':'<P>','tries':[]}", options().fields("tries.0.text", null)))
                .containsExactly("none: the attempt is empty");
    }

    @Test
    void aKeyWithADotWinsAndIsFoundAtAnyDepth() {
        assertThat(read(json("{'a':{'b':'<A>'},'a.b':'<B>'}\n{'a':{'b':'<A>'}}"), "field", "a.b")
                        .boards())
                .containsExactly(B, A);
        assertThat(read(json("{'a':{'b':{'c':'<A>'}},'a.b':{'c':'<B>'}}"), "field", "a.b.c")
                        .boards())
                .containsExactly(B);
        assertThat(read(json("{'all':[{'a.b':'<A>'},{'a.b':'<B>'}]}"), "field", "a.b")
                        .boards())
                .containsExactly(A, B);
    }

    @Test
    void aRecordTooLongToHoldIsNotPassedOver() {
        String longRecord = "{'a':{'b':'<X>'},'log':[" + "[],".repeat(40_000) + "[]]}";

        assertThat(read(json("[\n{'a':{'b':'<A>'}},\n" + longRecord + "\n]"), "field", "a.b")
                        .boards())
                .containsExactly(A, "!");
    }

    @Test
    void aRuleCountsBesideAPathToo() {
        assertThat(read(json("{'a':{'b':'<A>','cages':[[1,2]]}}"), "field", "a.b")
                        .errors())
                .singleElement()
                .asString()
                .contains("cages");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'puzzle':'<P>','reply':'<W>','about':{'answer':['<S>']}}",
                "{'about':{'answer':'<S>'},'run':{'puzzle':'<P>','reply':'<W>'}}"
            })
    void aKeptPathStartsAtTheRecordOrAroundItAndTakesNoRole(String text) {
        String path = text.contains("[") ? "about.answer.0" : "about.answer";

        assertThat(findings(text, options().fields("reply", null).keep(List.of(path), List.of())))
                .extracting(Finding::kept)
                .containsExactly(List.of(new Finding.Value(SOLUTION, false)));
    }

    @Test
    void aBoardThatIsOnlyKeptIsNotGraded() {
        String text = "{'puzzle':'<P>','answer':'<W>','about':{'solution':'<S>'}}";

        assertThat(attempts(text, options().keep(List.of("about.solution"), List.of())))
                .containsExactly(WRONG);
    }

    @ParameterizedTest
    @CsvSource(quoteCharacter = '"', textBlock = """
            ,, 'turns.0.content' or 'turns.-1.content'
            turns.-1.text, turns.1.content, 'turns.0.content' or 'turns.-1.content'
            turns.-1.content, id, 'about.id'
            """)
    void theRefusalOfAnInputSuggestsPathsInItsFirstRecord(String field, String puzzleField, String paths) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> attempts(CHAT, options().fields(field, puzzleField)))
                .withMessageEndingWith(paths);
    }

    @Test
    void theRefusalOfARecordSuggestsAPathInIt() {
        assertThat(attempts("{'puzzle':'<P>','reply':{'parts':[{'text':'<S>'}]}}"))
                .singleElement()
                .asString()
                .endsWith("'reply.parts.0.text'");
    }

    @Test
    void aPathIsSuggestedWhereThePuzzlesComeApartToo() {
        Finding found = findings(
                        "{'puzzle':'<P>','reply':{'parts':[{'text':'<S>'}]}}",
                        options().puzzlesApart(4))
                .get(0);

        assertThat(shown(found.board().forPuzzle(Board.of(new int[4][4])))).endsWith("'reply.parts.0.text'");
    }

    @Test
    void noPathIntoAListOfRecordsIsSuggested() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> attempts("{'all':[{'puzzle':'<P>','reply':'<S>','output':'<W>'}]}"))
                .withMessageEndingWith("--field");
    }
}

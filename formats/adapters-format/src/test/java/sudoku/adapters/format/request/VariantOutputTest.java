package sudoku.adapters.format.request;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.format.internal.documents.Samples.SOLVED;
import static sudoku.adapters.format.internal.documents.Samples.cage;
import static sudoku.adapters.format.internal.documents.Samples.document;
import static sudoku.adapters.format.internal.documents.Samples.solution;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What reports say of a variant puzzle. */
class VariantOutputTest {
    private static final String STALE =
            document("'title':'Dawn','author':'A setter'," + cage(4) + "," + solution(SOLVED));
    private static final String DRAWN = document("'circle':[{'cells':['R1C1']}]," + solution(SOLVED));
    private static final String WORDS = "killer cage at r1c1 r1c2 sums to 3, not 4";
    private static final String ONLY_IN_PROSE = "only in its prose";

    @Test
    void thePictureNamesThePuzzleAndItsRulesAndMarksTheBrokenClue() {
        assertThat(Checking.of(STALE))
                .startsWith("Dawn, by A setter\nrules: row, column, box, killer cage\n")
                .contains(" 1 |*1**2*| 3  4 |", "* * on a broken clue", "\n" + WORDS + "\n")
                .endsWith("in:1: invalid, failed\n");
    }

    @Test
    void aSetterIsToldThatTheStoredSolutionIsAtFaultAndAPlayerIsNot() {
        assertThat(Checking.of(STALE)).contains("the stored solution does not fit");
        assertThat(Checking.of("2143432112343412", "puzzle=" + STALE)).doesNotContain("stored");
        assertThat(Checking.of(document(solution(SOLVED)), "diagonal=true")).doesNotContain("does not fit");
    }

    @Test
    void aListNamesEachPuzzleThatFails() {
        assertThat(Checking.of(document("") + "\n" + STALE)).startsWith("in:2: 'Dawn': invalid: " + WORDS);
    }

    @Test
    void jsonHasViolationsBesideConflicts() {
        String faults = """
                "conflicts":[],"violations":[{"rule":"killercage","index":1,\
                "cells":[{"row":1,"column":1},{"row":1,"column":2}],"message":"%s"}]""".formatted(WORDS);

        assertThat(Checking.of(STALE, "output=json")).contains(faults).doesNotContain("unchecked");
        assertThat(Grading.of(SOLVED, "puzzle=" + STALE, "output=json")).contains(faults);
        assertThat(Checking.of(document(cage(3)), "output=json")).contains("\"violations\":[]");
        assertThat(Checking.of(SOLVED, "output=json")).doesNotContain("violations");
    }

    @ParameterizedTest
    @ValueSource(strings = {"output=text", "output=csv"})
    void textAndCsvHaveAPlayersWords(String output) {
        assertThat(Checking.of(SOLVED, "puzzle=" + STALE, output)).contains(WORDS);
        assertThat(Grading.of(SOLVED, "puzzle=" + STALE, output)).contains(WORDS);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void everyOutputSaysWhatAPassLeftUnchecked(int boards) {
        String answers = (SOLVED + "\n").repeat(boards);
        Map.of(
                        "output=text", "unchecked: a drawing ('circle')",
                        "output=csv", "unchecked: a drawing ('circle')",
                        "output=json", "\"unchecked\":[\"circle\"]")
                .forEach((output, said) -> {
                    String[] options = {"puzzle=" + DRAWN, "allow-unchecked=true", output};
                    assertThat(Checking.of(answers, options)).contains(said);
                    assertThat(Grading.of(answers, options)).contains(said);
                });
    }

    @Test
    void aPuzzleWithProseAndNoSingleSolutionMayHaveMoreRules() {
        String impossible = document("'ruleset':'Cages multiply.'," + cage(8));

        assertThat(Checking.of(impossible, "require=unique")).contains(ONLY_IN_PROSE);
        assertThat(Grading.of(SOLVED, "puzzle=" + impossible)).contains("ungraded", "no solution", "prose");
        assertThat(Checking.of(document("'ruleset':'Knights differ.'"), "require=unique"))
                .contains("several solutions", ONLY_IN_PROSE);
        assertThat(Checking.of(document(""), "require=unique")).doesNotContain(ONLY_IN_PROSE);
    }

    @Test
    void aTitleCanBeKeptAndStaysText() {
        String titled = document("'title':'=1\\u001b[2J'");

        assertThat(Checking.rows(titled, "keep=title").get(0)).endsWith(",'=1\\u001b[2J");
        assertThat(Checking.of(titled)).startsWith("=1\\u001b[2J\n");
    }
}

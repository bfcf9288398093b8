package sudoku.boardtext.internal.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.boardtext.internal.dialect.FieldName.Role;

/** What a name says of its field. */
class FieldNameTest {
    @ParameterizedTest
    @CsvSource({
        "Quizzes, PUZZLE",
        "puzzle_board, PUZZLE",
        "answer_prompt, PUZZLE",
        "puzzle_solution, STORED_SOLUTION",
        "prompt_response, ATTEMPT",
        "final_board, BOARD",
        "rating, NONE"
    })
    void theLastWordThatTellsGivesTheRole(String name, Role role) {
        assertThat(FieldName.of(name).role()).isEqualTo(role);
        assertThat(FieldName.of(name).gradingRole()).isEqualTo(role);
    }

    @ParameterizedTest
    @ValueSource(strings = {"modelAnswer", "model-answers", "Model Answer", "modelanswer", "MODEL_REPLIES"})
    void wordsArePartedByCaseByMarksOrByNothing(String name) {
        assertThat(FieldName.of(name).namesAttempt()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "key",
                "Answer Key",
                "answerkey",
                "puzzle_key",
                "gold",
                "golden_answer",
                "gt",
                "GTAnswer",
                "true_output",
                "correct_grid",
                "ideal",
                "oracle_response",
                "references",
                "expected",
                "gold_model_solution"
            })
    void aWordOfTheDataSetMakesAStoredSolution(String name) {
        assertThat(FieldName.of(name).gradingRole()).isEqualTo(Role.STORED_SOLUTION);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Mickey", "length", "incorrect", "goldfish"})
    void suchAWordInsideAnotherSaysNothing(String name) {
        assertThat(FieldName.of(name).gradingRole()).isEqualTo(Role.NONE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"model_solution", "pred_solution", "user solution"})
    void aModelsSolutionIsAnAttempt(String name) {
        assertThat(FieldName.of(name).gradingRole()).isEqualTo(Role.ATTEMPT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pred", "preds", "guess", "guesses", "attempt_2", "submission"})
    void bothCommandsTakeAGuessForAnAttempt(String written) {
        FieldName name = FieldName.of(written);

        assertThat(name.gradingRole()).isEqualTo(Role.ATTEMPT);
        assertThat(name.namesAttempt()).isTrue();
        assertThat(name.role()).isEqualTo(Role.ATTEMPT);
    }

    @ParameterizedTest
    @CsvSource({
        "num_solutions, 2, false",
        "has_solution, yes, false",
        "response, true, false",
        "response, 12345678, true",
        "final_answer, 42, true",
        "answer, false, true",
        "response, no idea, true"
    })
    void aCountOrFlagPromisesNoBoardUnlessTheNameIsPlainlyAnAnswers(String name, String value, boolean promised) {
        assertThat(FieldName.of(name).promisesBoard(value, false, true)).isEqualTo(promised);
    }

    @Test
    void aPlainKeyIsNotCopiedSoThatAWideRecordFitsASmallHeap() {
        FieldName name = FieldName.of("level");

        assertThat(name.text()).isSameAs("level");
        assertThat(name.written()).isSameAs("level");
    }
}

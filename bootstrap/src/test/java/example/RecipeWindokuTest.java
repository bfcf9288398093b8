package example;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.adapters.http.SudokuHandler;
import sudoku.adapters.http.SudokuServer;
import sudoku.application.SudokuChecker;
import sudoku.domain.Board;
import sudoku.domain.Method;
import sudoku.domain.Rules;

class RecipeWindokuTest {
    /** Two fives that share the last window, but no row, column or box. */
    private static Board twoFives() {
        int[][] rows = new int[9][9];
        rows[5][5] = 5;
        rows[7][7] = 5;
        return Board.of(rows);
    }

    @ParameterizedTest
    @EnumSource
    void everyMethodKnowsTheNewRule(Method method) {
        assertThat(method.judge(twoFives(), Rules.classic(9)).valid()).isTrue();
        assertThat(method.judge(twoFives(), Windoku.RULES).unitsValid("window"))
                .containsExactly(true, true, true, false);
    }

    @Test
    void checkingAndGradingReportTheNewRuleAndOtherSizesAreLeftAlone() throws Exception {
        SudokuHandler handler = new SudokuHandler(new Windoku(new SudokuChecker()));

        try (SudokuServer server = SudokuServer.start(handler, 0)) {
            String conflict = "\"unit\":\"window\",\"index\":4,\"value\":5";
            assertThat(Client.post(server.uri() + "/check", twoFives().toString()))
                    .contains(conflict);
            assertThat(Client.post(server.uri() + "/check/batch", twoFives().toString()))
                    .contains(conflict);
            assertThat(Client.post(
                            server.uri() + "/check?diagonal=true", twoFives().toString()))
                    .contains(conflict, "\"unit\":\"diagonal\"");
            assertThat(Client.post(
                            server.uri() + "/grade?puzzle=" + "0".repeat(81),
                            twoFives().toString()))
                    .contains(conflict, "\"grade\":\"wrong\"");
            assertThat(Client.post(server.uri() + "/check", "1234341221434321")).contains("\"status\":\"solved\"");
        }
    }
}

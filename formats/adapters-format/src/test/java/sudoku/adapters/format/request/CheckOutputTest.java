package sudoku.adapters.format.request;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.adapters.format.request.Grading.PUZZLE;
import static sudoku.adapters.format.request.Grading.SOLUTION;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.Origin;
import sudoku.application.BoardCase;
import sudoku.application.RefusedException;
import sudoku.application.SudokuChecker;
import sudoku.application.Summary;

/** Which reports are written, and what of their records and sheets. */
class CheckOutputTest {
    private static final String TABLE = "id,board\n7," + SOLUTION + "\n=8,11..............\n9,123434122143432\n";

    @Test
    void keptFieldsComeLastInEveryReport() {
        assertThat(check(TABLE, "output", "json", "keep", "id").lines())
                .satisfiesExactly(
                        solved -> assertThat(solved).endsWith("\"filled\":16,\"keep\":{\"id\":\"7\"}}"),
                        invalid -> assertThat(invalid).endsWith("\"filled\":2,\"keep\":{\"id\":\"=8\"}}"),
                        unreadable -> assertThat(unreadable).endsWith("has 16\",\"keep\":{\"id\":\"9\"}}"));
        assertThat(check(TABLE, "output", "csv", "keep", "ID").lines())
                .satisfiesExactly(
                        header -> assertThat(header).endsWith(",detail,filled,ID"),
                        solved -> assertThat(solved).endsWith(",16,7"),
                        invalid -> assertThat(invalid).endsWith(",2,'=8"),
                        unreadable -> assertThat(unreadable).endsWith("has 16,,9"));
    }

    @Test
    void onlySomeReportsAreShownWhileTheTotalsCountAll() {
        assertThat(check(TABLE, "only", "passed"))
                .contains("in:2: solved, passed\n3 boards: 1 passed, 2 failed")
                .doesNotContain("in:3", "in:4");
        assertThat(check(TABLE, "only", "failed", "output", "csv").lines().map(row -> row.split(",", -1)[1]))
                .containsExactly("line", "3", "4");
        assertThat(check(SOLUTION, "only", "failed")).startsWith("1 board: 1 passed");
    }

    @Test
    void soItIsForGrades() {
        String replies = Grading.line("1", SOLUTION) + Grading.line("2", PUZZLE);

        assertThat(Grading.of(replies, "only=failed"))
                .contains("in:2: unfinished", "| all |       2 |")
                .doesNotContain("in:1");
        assertThat(Grading.of(replies, "only=passed", "output=json").lines())
                .singleElement()
                .asString()
                .contains("\"line\":1,");
        assertThat(Grading.of(replies, "only=failed", "output=csv"))
                .hasLineCount(2)
                .contains("in,2,");
    }

    @Test
    void aSheetIsNamedAndCanBeKeptAsAField() {
        String book = "BOOK" + TABLE + "|id,sheet,board\n1,own," + SOLUTION + "|" + SOLUTION;

        assertThat(check(book, "output", "json", "keep", "sheet", "only", "passed")
                        .lines())
                .map(report -> report.substring(report.indexOf("\"sheet\"")))
                .containsExactly(
                        "\"sheet\":\"S1\",\"keep\":{\"sheet\":\"S1\"}}",
                        "\"sheet\":\"S2\",\"keep\":{\"sheet\":\"own\"}}",
                        "\"sheet\":\"S3\",\"keep\":{\"sheet\":\"S3\"}}");
        assertThat(check(book)).contains("in:3: sheet 'S1': invalid", "in:4: unreadable: sheet 'S1': 15 cells");
    }

    @Test
    void valuesThatAreTheSameTextAreOneGroup() {
        String replies = Grading.line("1", SOLUTION) + Grading.line("\"1\"", PUZZLE);

        assertThat(Grading.of(replies, "by=id", "summary=true", "output=json"))
                .hasLineCount(2)
                .startsWith("{\"group\":1,\"summary\":{\"answers\":2,");
    }

    @Test
    void anOptionOfAnotherUseCaseIsRefused() {
        assertThatThrownBy(() -> check(TABLE, "by", "id"))
                .isInstanceOf(RefusedException.class)
                .hasMessage("unknown option 'by'");
    }

    /** The options are names and values in turn. */
    private static String check(String input, String... options) {
        Map<String, String> given = new HashMap<>();
        for (int i = 0; i < options.length; i += 2) {
            given.put(options[i], options[i + 1]);
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        CheckRequest request = new CheckRequest(given, List.of(new Book()));
        try (Inputs<BoardCase<Origin>> inputs = request.inputs(Allowance.UNLIMITED)) {
            CheckReports reports = request.reports(out, Audience.NONE);
            Summary summary = new SudokuChecker().checkAll(inputs.open("in", Grading.stream(input)), reports);
            reports.finish(summary, inputs.skippedLines());
        }
        return out.toString(UTF_8);
    }

    /** Sheets of text between bars. */
    private static final class Book implements InputFormat {
        @Override
        public String name() {
            return "book";
        }

        @Override
        public boolean recognises(byte[] head) {
            return new String(head, UTF_8).startsWith("BOOK");
        }

        @Override
        public InputFormat.Parts open(InputStream in, OptionalInt size) throws IOException {
            String[] sheets = new String(in.readAllBytes(), UTF_8).substring(4).split("\\|", -1);
            return new InputFormat.Parts() {
                private int taken;

                @Override
                public Part next() {
                    return taken == sheets.length ? null : new Text("", Grading.stream(sheets[taken++]));
                }

                @Override
                public Optional<String> sheet() {
                    return Optional.of("S" + taken);
                }
            };
        }
    }
}

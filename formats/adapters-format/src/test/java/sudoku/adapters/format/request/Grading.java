package sudoku.adapters.format.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.format.Origin;
import sudoku.application.AttemptCase;
import sudoku.application.GradeAnswers;
import sudoku.application.SudokuChecker;

/** Grades a text as an adapter would, and returns what is written. */
final class Grading {
    static final String PUZZLE = "12...4.2..4.4..1";
    static final String SOLUTION = "1234341221434321";

    /** Its 3 at r3c1 clashes with nothing, but the solution has a 2 there. */
    static final String WRONG = "123..4.23.4.4..1";

    private Grading() {}

    /** Each option is written as {@code name=value}. */
    static String of(String input, String... options) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        GradeRequest request = new GradeRequest(given(options), List.of());
        try (Inputs<AttemptCase<Origin>> inputs = request.inputs(Allowance.UNLIMITED)) {
            request.puzzle().ifPresent(puzzles -> inputs.readPuzzles(stream(puzzles)));
            GradeReports reports = request.reports(out, Audience.NONE);
            reports.finish(
                    GradeAnswers.through(new SudokuChecker()).gradeAll(inputs.open("in", stream(input)), reports));
        }
        return out.toString(UTF_8);
    }

    static Map<String, String> given(String... options) {
        Map<String, String> values = new HashMap<>();
        for (String option : options) {
            values.put(option.substring(0, option.indexOf('=')), option.substring(option.indexOf('=') + 1));
        }
        return values;
    }

    static InputStream stream(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    /** The grade of each record. */
    static List<String> grades(String input) {
        return of(input, "output=csv")
                .lines()
                .skip(1)
                .map(row -> row.split(",", -1)[2])
                .toList();
    }

    /** A line of JSON Lines, with a reply to {@link #PUZZLE}. The id is JSON. */
    static String line(String id, String reply) {
        return line(id, PUZZLE, reply);
    }

    static String line(String id, String puzzle, String reply) {
        return "{\"id\":" + id + ",\"puzzle\":" + quoted(puzzle) + ",\"response\":" + quoted(reply) + "}\n";
    }

    static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}

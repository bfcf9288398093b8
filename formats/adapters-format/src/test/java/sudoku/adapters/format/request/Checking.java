package sudoku.adapters.format.request;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.format.Origin;
import sudoku.application.BoardCase;
import sudoku.application.SudokuChecker;
import sudoku.application.Summary;

/** Checks a text as an adapter would, and returns what is written. */
final class Checking {
    private Checking() {}

    /** Each option is written as {@code name=value}. */
    static String of(String input, String... options) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        CheckRequest request = new CheckRequest(Grading.given(options), List.of());
        try (Inputs<BoardCase<Origin>> inputs = request.inputs(Allowance.UNLIMITED)) {
            request.puzzle().ifPresent(puzzles -> inputs.readPuzzles(Grading.stream(puzzles)));
            CheckReports reports = request.reports(out, Audience.NONE);
            Summary summary = new SudokuChecker().checkAll(inputs.open("in", Grading.stream(input)), reports);
            reports.finish(summary, inputs.skippedLines());
        }
        return out.toString(UTF_8);
    }

    /** The rows of CSV below its header, each from its line on. */
    static List<String> rows(String input, String... options) {
        String[] asCsv = Arrays.copyOf(options, options.length + 1);
        asCsv[options.length] = "output=csv";
        return of(input, asCsv)
                .lines()
                .skip(1)
                .map(row -> row.substring("in,".length()))
                .toList();
    }
}

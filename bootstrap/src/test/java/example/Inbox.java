package example;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import sudoku.adapters.format.Allowance;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.request.Audience;
import sudoku.adapters.format.request.GradeReports;
import sudoku.adapters.format.request.GradeRequest;
import sudoku.adapters.format.request.Inputs;
import sudoku.application.AttemptCase;
import sudoku.application.GradeAnswers;
import sudoku.application.GradeSummary;
import sudoku.application.Parts;
import sudoku.application.RefusedException;

/** A driving adapter for homework: it grades a file that is handed in, and writes the grades beside it. */
final class Inbox {
    private final GradeAnswers gradeAnswers;
    private final Collection<InputFormat> formats;

    Inbox(GradeAnswers gradeAnswers, Collection<InputFormat> formats) {
        this.gradeAnswers = gradeAnswers;
        this.formats = formats;
    }

    /** Returns what to tell the teacher. */
    String receive(Path file, Map<String, String> options) throws IOException {
        try {
            return switch (grade(file, new GradeRequest(options, formats)).outcome()) {
                case PASSED -> "All correct.";
                case FAILED -> "Some are not correct yet.";
                case TROUBLED -> "Some could not be graded.";
            };
        } catch (RefusedException refusal) {
            return "Not graded: " + refusal.getMessage();
        }
    }

    private GradeSummary grade(Path file, GradeRequest request) throws IOException {
        try (InputStream in = Files.newInputStream(file);
                OutputStream out = Files.newOutputStream(Path.of(file + ".grades"));
                Inputs<AttemptCase<Origin>> inputs = request.inputs(Allowance.UNLIMITED)) {
            Parts<AttemptCase<Origin>> attempts = inputs.open(file.getFileName().toString(), in);
            GradeReports reports = request.reports(out, Audience.NONE);
            GradeSummary summary = gradeAnswers.gradeAll(attempts, reports);
            reports.finish(summary);
            return summary;
        }
    }
}

package sudoku.adapters.http;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.List;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.request.Audience;
import sudoku.adapters.format.request.GradeReports;
import sudoku.adapters.format.request.GradeRequest;
import sudoku.application.Attempt;
import sudoku.application.AttemptCase;
import sudoku.application.Criteria;
import sudoku.application.GradeAnswers;
import sudoku.application.GradeSummary;
import sudoku.application.Graded;
import sudoku.application.Parts;
import sudoku.domain.Grade;

/** {@code POST /grade} and {@code POST /grade/batch}. Thread-safe. */
final class GradeRoutes {
    private final GradeAnswers gradeAnswers;
    private final List<InputFormat> formats;
    private final Admission admission;
    private final Query query;

    GradeRoutes(GradeAnswers gradeAnswers, List<InputFormat> formats, Admission admission) {
        this.gradeAnswers = gradeAnswers;
        this.formats = formats;
        this.admission = admission;
        this.query = new Query(GradeRequest.options(formats));
    }

    void one(HttpExchange exchange) throws IOException {
        GradeRequest request = new GradeRequest(query.forOne(exchange), formats);
        Reply reply = new Reply(exchange, "application/json");
        try (var body = new Body<>(request, admission.single(exchange, reply))) {
            AttemptCase<Origin> answer = body.only(GradeRoutes::requireRead);
            Criteria criteria = body.startWork(answer.criteria(), request.searches());
            Graded<Origin> report = gradeAnswers.grade(answer.attempt(), criteria);
            if (report.marking().grade() == Grade.UNGRADED) {
                body.refuseUnlessBegun(
                        report.label().line(), report.marking().error().orElse(""));
            }
            request.reports(reply, Audience.NONE).write(report);
        }
        reply.complete();
    }

    void batch(HttpExchange exchange) throws IOException {
        GradeRequest request = new GradeRequest(query.forBatch(exchange), formats);
        Reply reply = new Reply(exchange, "application/x-ndjson");
        try (var body = new Body<>(request, admission.batch(exchange, reply))) {
            Parts<AttemptCase<Origin>> attempts = body.all();
            GradeReports reports = request.reports(reply, Audience.NONE);
            GradeSummary summary = gradeAnswers.gradeAll(attempts, reports);
            reports.finishWithTotals(summary);
        }
        reply.complete();
    }

    private static void requireRead(AttemptCase<Origin> answer) {
        if (answer.attempt() instanceof Attempt.Unread<Origin> unread) {
            throw Body.refusal(unread.label().line(), unread.reason());
        }
    }
}

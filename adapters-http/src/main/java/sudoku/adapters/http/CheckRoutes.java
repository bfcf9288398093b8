package sudoku.adapters.http;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.List;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.request.Audience;
import sudoku.adapters.format.request.CheckReports;
import sudoku.adapters.format.request.CheckRequest;
import sudoku.adapters.format.request.Inputs;
import sudoku.application.BoardCase;
import sudoku.application.CheckSudoku;
import sudoku.application.Checked;
import sudoku.application.LabelledReport;
import sudoku.application.Parts;
import sudoku.application.Submission;
import sudoku.application.Summary;
import sudoku.application.Unreadable;
import sudoku.domain.MalformedBoardException;

/** {@code POST /check} and {@code POST /check/batch}. Thread-safe. */
final class CheckRoutes {
    private final CheckSudoku checkSudoku;
    private final List<InputFormat> formats;
    private final Admission admission;
    private final Query query;

    CheckRoutes(CheckSudoku checkSudoku, List<InputFormat> formats, Admission admission) {
        this.checkSudoku = checkSudoku;
        this.formats = formats;
        this.admission = admission;
        this.query = new Query(CheckRequest.options(formats));
    }

    void one(HttpExchange exchange) throws IOException {
        CheckRequest request = new CheckRequest(query.forOne(exchange), formats);
        Reply reply = new Reply(exchange, "application/json");
        try (Ticket ticket = admission.single(exchange, reply);
                Inputs<BoardCase<Origin>> inputs = request.inputs(ticket)) {
            BoardCase<Origin> board = Body.only(request, inputs, ticket, CheckRoutes::submission);
            ticket.startWork(request.searches());
            Checked report = checkSudoku.check(submission(board), board.criteria());
            request.reports(reply, Audience.NONE).accept(List.of(new LabelledReport<>(board.label(), report)));
        } catch (MalformedBoardException sizesDiffer) {
            throw Problem.badRequest(String.valueOf(sizesDiffer.getMessage()));
        }
        reply.complete();
    }

    void batch(HttpExchange exchange) throws IOException {
        CheckRequest request = new CheckRequest(query.forBatch(exchange), formats);
        Reply reply = new Reply(exchange, "application/x-ndjson");
        try (Ticket ticket = admission.batch(exchange, reply);
                Inputs<BoardCase<Origin>> inputs = request.inputs(ticket)) {
            Parts<BoardCase<Origin>> boards = Body.all(request, inputs, ticket);
            CheckReports reports = request.reports(reply, Audience.NONE);
            ticket.startWork(request.searches());
            Summary summary = checkSudoku.checkAll(boards, reports);
            reports.finishWithTotals(summary, inputs.skippedLines());
        }
        reply.complete();
    }

    static Submission submission(BoardCase<Origin> board) {
        if (board.entry() instanceof Unreadable fault) {
            throw Problem.atLine(fault.line(), fault.error());
        }
        return (Submission) board.entry();
    }
}

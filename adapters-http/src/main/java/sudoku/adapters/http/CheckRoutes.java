package sudoku.adapters.http;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.List;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.request.Audience;
import sudoku.adapters.format.request.CheckReports;
import sudoku.adapters.format.request.CheckRequest;
import sudoku.application.BoardCase;
import sudoku.application.CheckSudoku;
import sudoku.application.Checked;
import sudoku.application.Criteria;
import sudoku.application.Parts;
import sudoku.application.RefusedException;
import sudoku.application.Submission;
import sudoku.application.Summary;
import sudoku.application.Unreadable;
import sudoku.application.signs.UnknownRulesException;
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
        CheckReports reports = request.reports(reply, Audience.NONE);
        try (var body = new Body<>(request, admission.single(exchange, reply))) {
            BoardCase<Origin> board = body.only(CheckRoutes::submission);
            Criteria criteria = body.startWork(board.criteria(), maySearch(request, board));
            Checked report = checkSudoku.check(submission(board), criteria);
            reports.write(board.label(), report);
        } catch (UnknownRulesException | MalformedBoardException noVerdict) {
            refuse(reply, reports, String.valueOf(noVerdict.getMessage()));
        }
        reply.complete();
    }

    void batch(HttpExchange exchange) throws IOException {
        CheckRequest request = new CheckRequest(query.forBatch(exchange), formats);
        Reply reply = new Reply(exchange, "application/x-ndjson");
        try (var body = new Body<>(request, admission.batch(exchange, reply))) {
            Parts<BoardCase<Origin>> boards = body.all();
            CheckReports reports = request.reports(reply, Audience.NONE);
            Summary summary = checkSudoku.checkAll(boards, reports);
            reports.finishWithTotals(summary, body.skippedLines());
        }
        reply.complete();
    }

    static Submission submission(BoardCase<Origin> board) {
        if (board.entry() instanceof Unreadable fault) {
            throw Body.refusal(fault.line(), fault.error());
        }
        return (Submission) board.entry();
    }

    /** Even a plain check searches if the puzzle comes with text, to see whether the known rules are all. */
    private static boolean maySearch(CheckRequest request, BoardCase<Origin> board) {
        return request.searches() || submission(board).hints().hasText();
    }

    /** With a 400 or, if a long search has started the 200, with an unreadable report. */
    private static void refuse(Reply reply, CheckReports reports, String cause) {
        if (!reply.hasBegun()) {
            throw new RefusedException(cause);
        }
        reports.write(Body.START, new Unreadable(Body.START.line(), cause));
    }
}

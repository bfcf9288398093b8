package sudoku.adapters.http;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import sudoku.adapters.format.read.BoardReader;
import sudoku.adapters.format.read.InputException;
import sudoku.adapters.format.write.Output;
import sudoku.adapters.format.write.ReportWriter;
import sudoku.application.BoardSource.Batch;
import sudoku.application.CheckSudoku;
import sudoku.application.Checked;
import sudoku.application.Criteria;
import sudoku.application.Entry;
import sudoku.application.ReportSink;
import sudoku.application.Submission;
import sudoku.application.Summary;
import sudoku.application.Unreadable;
import sudoku.domain.MalformedBoardException;

/** The two routes that call {@link CheckSudoku}, with the command line's reader and writer. Thread-safe. */
final class CheckRoutes {
    private static final String SOURCE = "body";

    private final CheckSudoku checkSudoku;
    private final Admission admission;

    CheckRoutes(CheckSudoku checkSudoku, Admission admission) {
        this.checkSudoku = checkSudoku;
        this.admission = admission;
    }

    void checkOne(HttpExchange exchange) throws IOException {
        Query query = Query.of(exchange, false);
        admission.single(exchange, query.options().searches(), (body, work, reply) -> {
            BoardReader boards = BoardReader.open(body, query.options(), query.puzzles());
            Submission submission = only(boards);
            query.leftOverPuzzle().ifPresent(surplus -> {
                throw Problem.badRequest(surplus.error());
            });

            Checked report = work.run(() -> check(submission, boards.criteria()));
            reports(reply).sinkFor(SOURCE, boards.symbols()).accept(List.of(report));
        });
    }

    void checkBatch(HttpExchange exchange) throws IOException {
        Query query = Query.of(exchange, true);
        admission.batch(exchange, query.options().searches(), (body, work, reply) -> {
            BoardReader boards = BoardReader.open(body, query.options(), query.puzzles());
            ReportWriter writer = query.summary() ? Output.JSON.totals(reply) : reports(reply);
            ReportSink sink = writer.sinkFor(SOURCE, boards.symbols());

            Summary summary = work.run(() -> checkSudoku.check(boards, boards.criteria(), sink));
            Unreadable surplus = query.leftOverPuzzle().orElse(null);
            if (surplus != null) {
                if (exchange.getResponseCode() < 0) {
                    throw Problem.badRequest(surplus.error());
                }
                // The 200 has gone out, so the error can only be the last report.
                writer.sinkFor("puzzle", boards.symbols()).accept(List.of(surplus));
                summary = summary.plus(new Summary(0, 0, 0, 0, 1));
            }
            Output.JSON.totals(reply).finish(boards.requireAny(summary), boards.skippedLines());
        });
    }

    private Checked check(Submission submission, Criteria criteria) {
        try {
            return checkSudoku.check(submission, criteria);
        } catch (MalformedBoardException sizesDiffer) {
            throw Problem.badRequest(String.valueOf(sizesDiffer.getMessage()));
        }
    }

    private static Submission only(BoardReader boards) {
        List<Entry> entries = new ArrayList<>();
        for (Batch batch = boards.next(); batch != null; batch = entries.size() < 2 ? boards.next() : null) {
            entries.addAll(batch.read());
        }
        for (Entry entry : entries) {
            if (entry instanceof Unreadable unreadable) {
                throw new InputException("line " + unreadable.line() + ": " + unreadable.error());
            }
        }
        if (entries.size() != 1) {
            throw new InputException(entries.isEmpty() ? "no board found" : "several boards; send them to check/batch");
        }
        return (Submission) entries.get(0);
    }

    private static ReportWriter reports(Reply reply) {
        return Output.JSON.reports(reply, false, error -> {});
    }
}

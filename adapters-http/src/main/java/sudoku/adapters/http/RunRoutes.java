package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import sudoku.adapters.format.read.InputException;
import sudoku.adapters.format.run.Run;

/** The two routes of a use case, for one board and for a batch, with the command line's reader and writer. */
final class RunRoutes {
    private static final String SOURCE = "body";

    private final Function<Map<String, String>, Run> useCase;
    private final List<String> parameters;
    private final List<String> batchParameters;
    private final Admission admission;

    RunRoutes(
            Function<Map<String, String>, Run> useCase,
            List<String> parameters,
            List<String> batchParameters,
            Admission admission) {
        this.useCase = useCase;
        this.parameters = parameters;
        this.batchParameters = batchParameters;
        this.admission = admission;
    }

    void one(HttpExchange exchange) throws IOException {
        try (Run run = start(Query.of(exchange, parameters))) {
            admission.single(exchange, run.searches(), (body, work, reply) -> {
                run.writeTo(destination(reply, () -> exchange.getResponseCode() > 0));
                work.run(run.openOne(SOURCE, body));
            });
        }
    }

    void batch(HttpExchange exchange) throws IOException {
        BooleanSupplier replyHasBegun = () -> exchange.getResponseCode() > 0;
        try (Run run = start(Query.of(exchange, batchParameters))) {
            admission.batch(exchange, run.searches(), (body, work, reply) -> {
                run.writeTo(destination(reply, replyHasBegun));
                work.run(run.open(SOURCE, body));
                run.requireNoPuzzleLeft(replyHasBegun);
                run.finish();
            });
        }
    }

    private Run start(Map<String, String> query) {
        query.put("output", "json");
        Run run = useCase.apply(query);
        String puzzle = query.get("puzzle");
        try {
            if (puzzle != null) {
                run.readPuzzles(new ByteArrayInputStream(puzzle.getBytes(UTF_8)));
            }
            return run;
        } catch (InputException e) {
            run.close();
            throw Problem.badRequest("puzzle: " + e.getMessage());
        }
    }

    private static Run.Destination destination(Reply reply, BooleanSupplier replyHasBegun) {
        return new Run.Destination(reply, false, error -> {}, count -> {}, true, replyHasBegun);
    }
}

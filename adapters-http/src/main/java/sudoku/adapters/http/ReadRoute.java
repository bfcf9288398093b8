package sudoku.adapters.http;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import sudoku.adapters.format.InputFormat;
import sudoku.adapters.format.Origin;
import sudoku.adapters.format.request.CheckRequest;
import sudoku.application.BoardCase;

/** {@code POST /read}: what {@code /check} would read the body as. It judges nothing, so it calls no port. Thread-safe. */
final class ReadRoute implements HttpHandler {
    /** Those of {@code /check} that say how to read, and by which rules. */
    private static final Set<String> PARAMETERS = Set.of(
            "field", "puzzle-field", "format", "sheet", "box", "symbols", "diagonal", "regions", "allow-unchecked");

    private final List<InputFormat> formats;
    private final Admission admission;
    private final Query query;

    ReadRoute(List<InputFormat> formats, Admission admission) {
        this.formats = formats;
        this.admission = admission;
        this.query = new Query(CheckRequest.options(formats).stream()
                .filter(option -> PARAMETERS.contains(option.name()))
                .toList());
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        CheckRequest request = new CheckRequest(query.forOne(exchange), formats);
        Reply reply = new Reply(exchange, "application/json");
        try (var body = new Body<>(request, admission.single(exchange, reply))) {
            BoardCase<Origin> board = body.only(CheckRoutes::submission);
            CheckRequest.describe(board, reply);
        }
        reply.complete();
    }
}

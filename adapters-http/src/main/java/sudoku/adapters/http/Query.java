package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A request's parameters, by the command line's names. Each is literal text: nothing here can open a file. */
final class Query {
    private static final List<String> READING =
            List.of("method", "box", "symbols", "diagonal", "regions", "field", "puzzle-field", "format", "puzzle");

    static final List<String> CHECK = with(READING, "require");
    static final List<String> CHECK_BATCH = with(CHECK, "summary");
    static final List<String> GRADE = with(READING, "keep");
    static final List<String> GRADE_BATCH = with(GRADE, "summary", "by");

    private Query() {}

    /** The parameters, in a map that may be changed. One that is not known, or is given twice, is a 400. */
    static Map<String, String> of(HttpExchange exchange, List<String> known) {
        Map<String, String> values = new HashMap<>();
        String raw = exchange.getRequestURI().getRawQuery();
        for (String pair : raw == null ? new String[0] : raw.split("&", -1)) {
            if (pair.isEmpty()) {
                continue;
            }
            String[] parts = pair.split("=", 2);
            String name = URLDecoder.decode(parts[0], UTF_8);
            if (!known.contains(name)) {
                throw Problem.badRequest("unknown parameter '" + name + "'; there are " + known);
            }
            if (values.put(name, parts.length == 2 ? URLDecoder.decode(parts[1], UTF_8) : "") != null) {
                throw Problem.badRequest("the parameter '" + name + "' is given twice");
            }
        }
        return values;
    }

    private static List<String> with(List<String> names, String... more) {
        return Stream.concat(names.stream(), Stream.of(more)).toList();
    }
}

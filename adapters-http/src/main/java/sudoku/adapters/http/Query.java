package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import sudoku.adapters.format.Option;
import sudoku.adapters.format.Option.Reach;
import sudoku.application.RefusedException;

/**
 * The parameters of a use case's routes, which are its options. Each is literal text: nothing here can open a file.
 * One that is not known, or is given twice, is a 400. Immutable.
 */
final class Query {
    private final List<String> ofOne;
    private final List<String> ofBatch;

    Query(List<Option> options) {
        ofOne = names(options, Set.of(Reach.ALWAYS));
        ofBatch = names(options, Set.of(Reach.ALWAYS, Reach.BATCHES));
    }

    Map<String, String> forOne(HttpExchange exchange) {
        return parse(exchange, ofOne);
    }

    Map<String, String> forBatch(HttpExchange exchange) {
        return parse(exchange, ofBatch);
    }

    private static List<String> names(List<Option> options, Set<Reach> reaches) {
        return options.stream()
                .filter(option -> reaches.contains(option.reach()))
                .map(Option::name)
                .toList();
    }

    private static Map<String, String> parse(HttpExchange exchange, List<String> known) {
        Map<String, String> values = new HashMap<>(Map.of("output", "json"));
        String raw = exchange.getRequestURI().getRawQuery();
        for (String pair : raw == null ? new String[0] : raw.split("&", -1)) {
            if (pair.isEmpty()) {
                continue;
            }
            String[] parts = pair.split("=", 2);
            String name = URLDecoder.decode(parts[0], UTF_8);
            if (!known.contains(name)) {
                throw new RefusedException("unknown parameter '" + name + "'; there are " + known);
            }
            if (values.put(name, parts.length == 2 ? URLDecoder.decode(parts[1], UTF_8) : "") != null) {
                throw new RefusedException("the parameter '" + name + "' is given twice");
            }
        }
        return values;
    }
}

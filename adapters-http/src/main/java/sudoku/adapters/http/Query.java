package sudoku.adapters.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.ByteArrayInputStream;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.read.CheckOptions;
import sudoku.adapters.format.read.InputException;
import sudoku.adapters.format.read.Puzzles;
import sudoku.application.Unreadable;

/** A request's parameters. Each is literal text: nothing here can open a file. */
record Query(CheckOptions options, @Nullable Puzzles puzzles, boolean summary) {
    static Query of(HttpExchange exchange, boolean batch) {
        Map<String, String> values = new HashMap<>();
        String raw = exchange.getRequestURI().getRawQuery();
        for (String pair : raw == null ? new String[0] : raw.split("&", -1)) {
            if (pair.isEmpty()) {
                continue;
            }
            String[] parts = pair.split("=", 2);
            String name = URLDecoder.decode(parts[0], UTF_8);
            if (!names(batch).contains(name)) {
                throw Problem.badRequest("unknown parameter '" + name + "'; there are " + names(batch));
            }
            if (values.put(name, parts.length == 2 ? URLDecoder.decode(parts[1], UTF_8) : "") != null) {
                throw Problem.badRequest("the parameter '" + name + "' is given twice");
            }
        }
        CheckOptions options = CheckOptions.parse(values);
        String puzzle = values.get("puzzle");
        return new Query(
                options, puzzle == null ? null : puzzles(puzzle, options), CheckOptions.flag(values, "summary"));
    }

    private static List<String> names(boolean batch) {
        List<String> names = new ArrayList<>(CheckOptions.NAMES);
        names.addAll(batch ? List.of("puzzle", "summary") : List.of("puzzle"));
        return names;
    }

    private static Puzzles puzzles(String text, CheckOptions options) {
        try {
            return new Puzzles(new ByteArrayInputStream(text.getBytes(UTF_8)), options);
        } catch (InputException e) {
            throw Problem.badRequest("puzzle: " + e.getMessage());
        }
    }

    Optional<Unreadable> leftOverPuzzle() {
        return puzzles == null ? Optional.empty() : puzzles.leftOver();
    }
}

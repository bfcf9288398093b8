package sudoku.adapters.binary.internal.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import sudoku.adapters.format.read.BoardReader;
import sudoku.application.BoardSource.Batch;
import sudoku.application.Entry;
import sudoku.application.Submission;
import sudoku.application.Unreadable;

/**
 * Reads grids that are written in letters. The text reader knows the alphabets, so each grid is given to it as a line of
 * JSON, after the first of them, which keeps them all in one alphabet. Immutable.
 */
final class Lettering {
    private final String first;
    private final Map<String, String> options;

    Lettering(List<Content> first, int size) {
        this.first = json(first);
        this.options = Map.of("box", "1x" + size, "format", "json");
    }

    List<String> symbols() {
        return reader(first).symbols();
    }

    Entry read(List<Content> cells, int line) {
        BoardReader reader = reader(first + json(cells));
        List<Entry> entries = new ArrayList<>();
        for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
            entries.addAll(batch.read());
        }
        Entry last = entries.get(entries.size() - 1);
        return last instanceof Submission read
                ? new Submission(line, read.board(), null)
                : new Unreadable(line, ((Unreadable) last).error());
    }

    private BoardReader reader(String text) {
        return BoardReader.open(new ByteArrayInputStream(text.getBytes(UTF_8)), options);
    }

    private static String json(List<Content> cells) {
        return cells.stream().map(Lettering::text).collect(joining("\",\"", "[\"", "\"]\n"));
    }

    private static String text(Content cell) {
        return switch (cell.kind()) {
            case NUMBER -> Integer.toString(cell.number());
            case LETTER -> Character.toString('A' + cell.number() - 1);
            default -> ".";
        };
    }
}

package sudoku.adapters.format.internal.sniff;

import java.io.IOException;
import sudoku.adapters.format.internal.dialect.Dialect;
import sudoku.adapters.format.internal.dialect.Framer;
import sudoku.adapters.format.internal.grids.GridFramer;
import sudoku.adapters.format.internal.json.DocumentFramer;
import sudoku.adapters.format.internal.json.JsonLinesFramer;
import sudoku.adapters.format.internal.records.RecordFramer;
import sudoku.adapters.format.internal.text.Lines;

/** The framer that goes with each layout, for a trial and for the real reading alike. */
public final class Framers {
    private Framers() {}

    public static Framer of(Lines lines, Dialect dialect) throws IOException {
        return switch (dialect.layout()) {
            case RECORDS -> new RecordFramer(lines, dialect);
            case GRIDS -> new GridFramer(lines, dialect);
            case JSON_LINES -> new JsonLinesFramer(lines, dialect);
            case JSON -> new DocumentFramer(lines.stream(false), lines.nextLine(), dialect);
        };
    }
}

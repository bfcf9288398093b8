package sudoku.boardtext.internal.sniff;

import java.io.IOException;
import sudoku.boardtext.internal.dialect.Dialect;
import sudoku.boardtext.internal.dialect.Framer;
import sudoku.boardtext.internal.grids.GridFramer;
import sudoku.boardtext.internal.json.DocumentFramer;
import sudoku.boardtext.internal.json.JsonLinesFramer;
import sudoku.boardtext.internal.records.RecordFramer;
import sudoku.boardtext.internal.replies.ReplyFramer;
import sudoku.boardtext.internal.text.Lines;

/** The framer that goes with each layout, for a trial and for the real reading alike. */
public final class Framers {
    private Framers() {}

    public static Framer of(Lines lines, Dialect dialect) throws IOException {
        return switch (dialect.layout()) {
            case RECORDS -> new RecordFramer(lines, dialect);
            case GRIDS -> new GridFramer(lines, dialect);
            case REPLIES -> new ReplyFramer(lines, dialect);
            case JSON_LINES -> new JsonLinesFramer(lines, dialect);
            case JSON -> new DocumentFramer(lines.stream(false), lines.nextLine(), dialect);
        };
    }
}

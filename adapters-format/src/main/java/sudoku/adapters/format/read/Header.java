package sudoku.adapters.format.read;

import java.util.ArrayList;
import java.util.List;

/**
 * The line that names the fields of an input's records.
 *
 * @param line where it stands, or 0 if there is none
 * @param names one for each field, in lower case; empty if there is no header
 * @param written the names that the line has, which may be one fewer
 */
record Header(long line, List<String> names, List<String> written) {
    private static final Header NONE = new Header(0, List.of(), List.of());

    /**
     * The nearest line above the boards that names the wanted field or a role, or else has a name for each field.
     *
     * @param example a record with a board, and with as many fields as most such have
     */
    static Header find(
            List<Line> above, List<Draft> example, Delimiter delimiter, Notation notation, CheckOptions options) {
        String wanted = options.field != null ? options.field : options.puzzleField;
        int width = example.size();
        Header fallback = null;
        for (int i = above.size() - 1; i >= 0; i--) {
            Line line = above.get(i);
            List<String> written = namesIn(line, delimiter);
            List<String> names = padded(written, example);
            Header header = new Header(line.number(), names, written);

            boolean plain = line.isComment() || !notation.prose.isCells(line.text()) || Margins.isHeader(names, 0);
            boolean namesCells = delimiter == Delimiter.NONE && names.size() >= notation.size * notation.size;
            boolean namesWanted =
                    wanted != null && !wanted.matches("\\d+") && names.contains(FieldNames.normal(wanted));
            if (plain && (namesCells || namesWanted)) {
                return header;
            }
            List<Draft> fields = delimiter.drafts(line, notation.prose);
            long filled = names.stream().filter(name -> !name.isEmpty()).count();
            if (notation.hasManyCells(fields)
                    || names.size() < width
                    || filled < Math.min(width, 2)
                    || notation.prose.isDrawn(line.text())) {
                continue;
            }
            boolean fits = names.size() == width;
            boolean tableRow = delimiter.isTable() && !line.isComment();
            if (names.stream().anyMatch(FieldNames::tells) && (fits || tableRow)) {
                return header;
            }
            boolean numbered = fields.stream().anyMatch(Draft::isScalar) && !Margins.isHeader(names, 0);
            if (fallback == null && fits && plain && !numbered && tableRow) {
                fallback = header;
            }
        }
        return fallback == null ? NONE : fallback;
    }

    /** NumPy writes its header as a comment. */
    static List<String> namesIn(Line line, Delimiter delimiter) {
        String text = line.text().startsWith("# ") ? line.text().substring(2) : line.text();
        List<String> names = delimiter == Delimiter.NONE ? Tokens.split(text) : delimiter.fields(text);
        return names.stream().map(FieldNames::normal).toList();
    }

    boolean exists() {
        return !names.isEmpty();
    }

    /** A header may lack a name for what follows a last delimiter or, as R writes it, for the numbers of the rows. */
    private static List<String> padded(List<String> names, List<Draft> record) {
        if (names.size() != record.size() - 1
                || names.size() < 2
                || names.stream().noneMatch(FieldNames::tells)) {
            return names;
        }
        boolean numbered = record.get(0).isScalar();
        if (!numbered && !record.get(record.size() - 1).isMissing()) {
            return names;
        }
        // A name for the first number, such as id, shows that the missing one is the last.
        boolean unnamedFirst = numbered && FieldNames.tells(names.get(0));
        List<String> padded = new ArrayList<>(names);
        padded.add(unnamedFirst ? 0 : names.size(), "");
        return padded;
    }
}

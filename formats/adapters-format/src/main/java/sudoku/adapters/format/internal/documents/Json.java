package sudoku.adapters.format.internal.documents;

import java.util.regex.Pattern;

/** What can be told of JSON text at a glance, with no parser loaded. Thread-safe. */
public final class Json {
    public static final int MAX_DEPTH = 32;

    /** A parsed token takes far more memory than its text. A 25×25 grid full of pencil marks has a third of these. */
    static final int MAX_TOKENS = 150_000;

    /** Compiled on first use, which classic inputs never reach. */
    private static final class Keys {
        static final Pattern GRID = Pattern.compile("\"grid\"\\s*+:\\s*+\\[\\s*+\\[\\s*+\\{");
        static final Pattern PUZZLE = Pattern.compile("\"(?:puzzle|sudoku)\"\\s*+:\\s*+\\{");
    }

    private enum End {
        CLOSED,
        CUT_OFF,
        NOT_YET
    }

    /**
     * The object that a text starts with.
     *
     * @param outline its text, with only the opening brace of each object inside it
     */
    private record FirstObject(String outline, End end) {}

    private Json() {}

    /** Whether it has, at any depth, f-puzzles' {@code grid} of lists of objects, or SudokuMaker's two keys. */
    public static boolean hasDocument(String json) {
        return (json.contains("\"grid\"") && Keys.GRID.matcher(json).find())
                || (json.contains("\"formatVersion\"")
                        && Keys.PUZZLE.matcher(json).find());
    }

    /** Whether the object that it starts with is itself a document, and does not merely hold one. */
    public static boolean startsWithDocument(String json) {
        return hasDocument(firstObject(json).outline());
    }

    /** Whether a line starts with a document that also ends on it. */
    public static boolean isWholeDocument(String line) {
        return line.startsWith("{")
                && startsWithDocument(line)
                && firstObject(line).end() == End.CLOSED;
    }

    /** Whether more may follow of the object that it starts with. No string goes on past the end of its line. */
    public static boolean goesOn(String json) {
        return firstObject(json).end() == End.NOT_YET;
    }

    private static FirstObject firstObject(String json) {
        StringBuilder outline = new StringBuilder();
        int depth = 0;
        boolean inString = false;
        boolean escaped = false;
        for (int at = 0; at < json.length(); at++) {
            char c = json.charAt(at);
            if (depth <= 1) {
                outline.append(c);
            }
            if (inString && (c == '\n' || c == '\r')) {
                return new FirstObject(outline.toString(), End.CUT_OFF);
            } else if (inString) {
                inString = escaped || c != '"';
                escaped = !escaped && c == '\\';
            } else if (c == '"') {
                inString = true;
            } else if (c == '{') {
                depth++;
            } else if (c == '}' && --depth == 0) {
                return new FirstObject(outline.toString(), End.CLOSED);
            }
        }
        return new FirstObject(outline.toString(), End.NOT_YET);
    }
}

package sudoku.adapters.format.internal.documents;

import java.util.regex.Pattern;

/** What can be told of JSON text at a glance, with no parser loaded. */
final class Json {
    static final int MAX_DEPTH = 32;

    /** A parsed token takes far more memory than its text. A 25×25 grid full of pencil marks has a third of these. */
    static final int MAX_TOKENS = 150_000;

    /** Compiled on first use, which classic inputs never reach. */
    private static final class Grid {
        private static final String GAP = "(?:\\\\[nrt]|\\s)*+";
        static final Pattern START = Pattern.compile(String.join(GAP, "\"grid\\\\?\"", ":", "\\[", "\\[", "\\{"));
    }

    private Json() {}

    /** Whether it has a {@code grid} of lists of objects, also inside a string, where quotes and line ends are escaped. */
    static boolean hasGrid(String json) {
        return json.contains("\"grid") && Grid.START.matcher(json).find();
    }

    /** Whether the object that the text starts with ends in it. A string that is cut short ends with its line. */
    static boolean closes(String json) {
        int depth = 0;
        boolean inString = false;
        boolean escaped = false;
        for (int at = 0; at < json.length(); at++) {
            char c = json.charAt(at);
            if (inString) {
                inString = c != '\n' && (escaped || c != '"');
                escaped = !escaped && c == '\\';
            } else if (c == '"') {
                inString = true;
            } else if (c == '{') {
                depth++;
            } else if (c == '}' && --depth == 0) {
                return true;
            }
        }
        return false;
    }
}

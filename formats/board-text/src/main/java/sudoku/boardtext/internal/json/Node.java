package sudoku.boardtext.internal.json;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.cells.Scan;
import sudoku.boardtext.internal.dialect.FieldName;

/** A JSON value with its key and its line, which Jackson's own trees do not keep. Once complete, it may be read on several threads. */
final class Node {
    static final Node NULL = new Node(JsonToken.VALUE_NULL, null, 0, "null");

    private static final Node[] DIGITS = new Node[10];

    static {
        for (int digit = 0; digit < DIGITS.length; digit++) {
            DIGITS[digit] = new Node(JsonToken.VALUE_NUMBER_INT, null, 0, Integer.toString(digit));
        }
    }

    final JsonToken token;
    final @Nullable FieldName key;

    /** 0 for a digit in a list, which all lists share so that a board stays small. */
    final long line;

    /** A scalar as it was typed, and a string's content. */
    final String text;

    final List<Node> children;

    /** The key as it was typed. */
    String written = "";

    /** Whether it is a copy of a nested value for the reports, and so no board of its record. */
    boolean onlyKept;

    /** For a copy of a nested value that a path has named: that value. */
    @Nullable
    Node original;

    /** What is known of it once it is complete, as several rules ask. */
    @Nullable
    Scan scan;

    @Nullable
    Boolean holdsBoards;

    Node(JsonToken token, @Nullable FieldName key, long line, String text) {
        this.token = token;
        this.key = key;
        this.line = line;
        this.text = text;
        this.children = token.isStructStart() ? new ArrayList<>() : List.of();
    }

    static Node digit(int digit) {
        return DIGITS[digit];
    }

    /** Under another key, and with nothing known of it or of the values in it. */
    Node copyAs(@Nullable FieldName name, String asWritten) {
        Node copy = new Node(token, name, line, text);
        copy.written = asWritten;
        children.forEach(child -> copy.children.add(child.copyAs(child.key, child.written)));
        return copy;
    }

    /** For a list or object that is still growing. */
    void forget() {
        scan = null;
        holdsBoards = null;
    }

    boolean isObject() {
        return token == JsonToken.START_OBJECT;
    }

    boolean isArray() {
        return token == JsonToken.START_ARRAY;
    }

    boolean isString() {
        return token == JsonToken.VALUE_STRING;
    }

    boolean isNamed(String name) {
        return key != null && key.text().equals(name);
    }

    /** An element of a list has none. */
    FieldName name() {
        return key == null ? FieldName.NONE : key;
    }

    /** Whether it is a variant puzzle's document, of f-puzzles or of SudokuMaker. */
    boolean isDocument() {
        boolean hasVersion = false;
        boolean hasPuzzle = false;
        for (int i = 0; isObject() && i < children.size(); i++) {
            Node member = children.get(i);
            if (member.first().first().isObject() && member.isNamed("grid")) {
                return true;
            }
            hasVersion |= member.written.equals("formatVersion");
            hasPuzzle |= member.isObject()
                    && (member.isNamed("puzzle") || member.isNamed("sudoku"))
                    && member.children.stream().anyMatch(inner -> inner.isNamed("cells"));
        }
        return hasVersion && hasPuzzle;
    }

    /** Whether it is a list or an object, be it written into a string. */
    boolean holdsList() {
        return token.isStructStart() || text.startsWith("[") || text.startsWith("{");
    }

    /** Whether there is a key or a string in it, at any depth. A cell is no word. */
    boolean hasWords() {
        for (int i = 0; i < children.size(); i++) {
            if (isObject() || children.get(i).hasWords()) {
                return true;
            }
        }
        return isString() && text.length() > 1;
    }

    private Node first() {
        return isArray() && !children.isEmpty() ? children.get(0) : NULL;
    }

    /** As JSON. */
    @Override
    public String toString() {
        if (!token.isStructStart()) {
            // NaN and Infinity are read, but are no JSON.
            boolean literal = !isString() && (!token.isNumeric() || Character.isDigit(text.charAt(text.length() - 1)));
            return literal ? text : quoted(text);
        }
        StringJoiner json = isObject() ? new StringJoiner(",", "{", "}") : new StringJoiner(",", "[", "]");
        children.forEach(child -> json.add(isObject() ? quoted(child.written) + ":" + child : child.toString()));
        return json.toString();
    }

    private static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}

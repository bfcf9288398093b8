package sudoku.adapters.binary;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** What the inspection has found so far in all parts of a workbook. */
final class Tally {
    /** A string's object, its array's header, and its place in a list. */
    private static final int STRING_OVERHEAD = 48;

    long sheets;
    long lastStringUsed = -1;

    /** The part that the workbook names for its shared strings. */
    String stringsPart = "";

    /** Whether a formula was never worked out, as in a workbook that a script wrote. */
    boolean lacksStoredValues;

    private final Map<String, Long> stringsByPart = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private long held;
    private long steps;

    void countString(String part) {
        stringsByPart.merge(part, 1L, Long::sum);
    }

    /** The library would read a string that is not there as a blank, or look for it without end. */
    boolean lacksString() {
        return lastStringUsed >= stringsByPart.getOrDefault(stringsPart.replaceFirst("^/", ""), 0L);
    }

    /** Counts a string that will stay in memory. Java keeps one byte for a character only if all are Latin-1. */
    void hold(CharSequence text) throws IOException {
        int bits = 0;
        for (int i = 0; i < text.length(); i++) {
            bits |= text.charAt(i);
        }
        hold(STRING_OVERHEAD + text.length() * (bits > 0xFF ? 2L : 1L));
    }

    void hold(long bytes) throws IOException {
        held += bytes;
        Limit.HELD.check(held);
    }

    void spend(long more) throws IOException {
        steps += more;
        Limit.STEPS.check(steps);
    }
}

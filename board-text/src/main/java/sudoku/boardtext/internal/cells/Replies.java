package sudoku.boardtext.internal.cells;

import java.util.List;
import sudoku.boardtext.internal.text.Separators;
import sudoku.boardtext.internal.text.Span;

/** What is particular to a model's reply: which part of it answers, and how loosely it writes its rows. */
final class Replies {
    private static final String OPEN = "<answer>";
    private static final String CLOSE = "</answer>";
    private static final String END_OF_THOUGHT = "</think>";

    private Replies() {}

    /** The last answer block, which runs to the end if it is not closed; else all after the last thought; else all. */
    static Span answerIn(Span reply) {
        int start = -1;
        int end = reply.to();
        int afterThought = reply.from();
        for (int at = reply.indexOf('<', reply.from()); at < reply.to(); at = reply.indexOf('<', at + 1)) {
            if (hasTag(reply, at, OPEN)) {
                start = at + OPEN.length();
                end = reply.to();
            } else if (hasTag(reply, at, CLOSE) && start >= 0) {
                end = Math.min(end, at);
            } else if (hasTag(reply, at, END_OF_THOUGHT)) {
                afterThought = at + END_OF_THOUGHT.length();
            }
        }
        return start >= 0 ? reply.slice(start, end) : reply.slice(afterThought, reply.to());
    }

    /** Rewrites the rows in which a mark would pass for a blank. */
    static void mendRows(List<Span> rows, int size, RowCutter cutter) {
        // A reply that is cut off in its last row leaves a bar with no partner, or a last comma.
        Span last = rows.get(rows.size() - 1).trim();
        Span first = rows.get(0).trim();
        boolean lostBar = first.endsWith('|') && !last.endsWith('|');
        if (lostBar || (last.endsWith(',') && first.contains(' '))) {
            rows.set(rows.size() - 1, Span.of(String.join(" ", Separators.words(last))));
        }
        // Dashes are blanks, but not where there is one between every two cells of a whole row.
        rows.replaceAll(row -> row.count('-') == size - 1 && cutter.cut(row) == 2 * size - 1
                ? Span.of(row.toString().replace('-', ' '))
                : row);
    }

    /** A reply may wrap its cells anywhere, but a grid with a long and a short row is no board. */
    static boolean areWrapped(List<Span> lines, int size, RowCutter cutter) {
        return (lines.size() < size || lines.size() == size * size)
                && lines.stream().noneMatch(line -> cutter.cut(line) == size);
    }

    private static boolean hasTag(Span text, int at, String tag) {
        for (int i = 0; i < tag.length(); i++) {
            if (at + i == text.to() || Character.toLowerCase(text.bytes()[at + i]) != tag.charAt(i)) {
                return false;
            }
        }
        return true;
    }
}

package sudoku.adapters.format.internal.cells;

import sudoku.adapters.format.internal.text.Span;

/** Finds the part of a model's reply that answers. */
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

    private static boolean hasTag(Span text, int at, String tag) {
        for (int i = 0; i < tag.length(); i++) {
            if (at + i == text.to() || Character.toLowerCase(text.bytes()[at + i]) != tag.charAt(i)) {
                return false;
            }
        }
        return true;
    }
}

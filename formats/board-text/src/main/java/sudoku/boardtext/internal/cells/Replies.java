package sudoku.boardtext.internal.cells;

import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sudoku.boardtext.internal.cells.Stretches.Stretch;
import sudoku.boardtext.internal.text.PlainText;
import sudoku.boardtext.internal.text.Separators;
import sudoku.boardtext.internal.text.Span;

/** What is particular to a model's reply: which part of it answers, and how loosely it writes its rows. */
final class Replies {
    private static final String OPEN = "<answer>";
    private static final String CLOSE = "</answer>";
    private static final String THINK = "<think>";
    private static final String END_OF_THOUGHT = "</think>";
    private static final String BOXED = "\\boxed{";

    private Replies() {}

    /** Outside the thinking: the last answer block or boxed board, or else all. */
    static Span answerIn(Span reply, Notation notation) {
        int start = reply.from();
        int tags = reply.indexOf('<', start); // the long text before the first tag is passed only once
        for (int at = find(reply, tags, END_OF_THOUGHT); at < reply.to(); at = find(reply, start, END_OF_THOUGHT)) {
            start = at + END_OF_THOUGHT.length();
        }
        Span said = reply.slice(start, find(reply, Math.max(start, tags), THINK));
        return lastBox(said, lastBlock(said, Math.max(start, tags), notation), notation);
    }

    /** An unclosed tag opens a block only if cells follow it, as a reply may speak of the tag. */
    private static Span lastBlock(Span text, int from, Notation notation) {
        Span block = text;
        for (int at = find(text, from, OPEN), next; at < text.to(); at = next) {
            next = find(text, at + 1, OPEN);
            Span rest = text.slice(at + OPEN.length(), next);
            int close = find(rest, rest.from(), CLOSE);
            if (close < next) {
                block = text.slice(rest.from(), close);
            } else if (has(rest, notation, Replies::isMoreThanANumber)) {
                block = text.slice(rest.from(), text.to());
            }
        }
        return block;
    }

    /** A number in a sentence is no cell, unless the reply breaks off there. */
    private static boolean isMoreThanANumber(Stretch stretch) {
        boolean inSentence = stretch.precedesWords() || stretch.text().trim().endsWith('.');
        return !stretch.followsWords() || !inSentence || stretch.cells() >= Thresholds.SMALLEST_SIZE;
    }

    /** The last box in or after the block that holds half a board or more; an unclosed one runs to the end. */
    private static Span lastBox(Span text, Span block, Notation notation) {
        Span last = block;
        for (int at = find(text, block.from(), BOXED), end; at < text.to(); at = find(text, end, BOXED)) {
            end = at + BOXED.length();
            for (int depth = 1; end < text.to(); end++) {
                depth += text.bytes()[end] == '{' ? 1 : text.bytes()[end] == '}' ? -1 : 0;
                if (depth == 0) {
                    break;
                }
            }
            Span box = text.slice(at + BOXED.length(), end);
            last = has(box, notation, cells -> 2 * cells.cells() >= notation.cells()) ? box : last;
        }
        return last;
    }

    private static boolean has(Span text, Notation notation, Predicate<Stretch> wanted) {
        Stretches stretches = new Stretches(PlainText.of(text), notation);
        return Stream.generate(stretches::next)
                .takeWhile(Objects::nonNull)
                .anyMatch(stretch -> hasValue(stretch) && wanted.test(stretch));
    }

    /** Two cells of a board that is cut off may look like one number out of range. */
    private static boolean hasValue(Stretch stretch) {
        return stretch.values() > 0 || stretch.text().toString().chars().anyMatch(Character::isDigit);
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

    /** Where a tag next stands, in any letter case, or the text's end. */
    private static int find(Span text, int from, String tag) {
        int at = text.indexOf(tag.charAt(0), from);
        while (at < text.to() && !hasTag(text, at, tag)) {
            at = text.indexOf(tag.charAt(0), at + 1);
        }
        return at;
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

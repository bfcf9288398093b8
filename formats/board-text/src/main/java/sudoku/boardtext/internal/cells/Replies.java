package sudoku.boardtext.internal.cells;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import sudoku.boardtext.internal.cells.Stretches.Stretch;
import sudoku.boardtext.internal.cells.Tag.Kind;
import sudoku.boardtext.internal.text.PlainText;
import sudoku.boardtext.internal.text.Separators;
import sudoku.boardtext.internal.text.Span;

/** What is particular to a model's reply: which part of it answers, and how loosely it writes its rows. */
final class Replies {
    private static final List<String> BOXES = List.of("\\boxed{", "\\fbox{");

    private Replies() {}

    /** Outside the thinking: the last answer block or boxed board, or else all. */
    static Span answerIn(Span reply, Notation notation) {
        Span text = withChannels(reply);
        List<Tag> tags = Tag.allIn(text);
        Span said = outsideThinking(text, tags);
        return lastBox(said, lastBlock(said, tags, notation), notation);
    }

    /** Decoded without its special tokens, a reply keeps only the names: "analysisWe try… assistantfinalIt is…". */
    private static Span withChannels(Span reply) {
        int after = reply.from() + "analysis".length();
        boolean stripped = reply.startsWith('a')
                && reply.hasInAnyCase("analysis", reply.from())
                && after < reply.to()
                && Character.isUpperCase(reply.bytes()[after]);
        return stripped
                ? Span.of("<|channel|>" + reply.toString().replace("assistantfinal", "<|channel|>final"))
                : reply;
    }

    /** What follows the last closed thinking, up to any that is never closed. */
    private static Span outsideThinking(Span reply, List<Tag> tags) {
        int start = reply.from();
        Tag open = null;
        for (int i = 0; i < tags.size(); i++) {
            Tag tag = tags.get(i);
            if (tag.kind() == Kind.END_OF_THINKING) {
                start = tag.to();
                open = null;
            } else if (open == null) {
                open = tag.opensThinking(reply) ? tag : null;
            } else if (tag.kind() == Kind.ANSWER
                    && open.name().contains("reasoning")
                    && (isClosed(tags, i) || !tag.isInSentence(reply))) {
                start = tag.from();
                open = null;
            }
        }
        return reply.slice(start, open == null ? reply.to() : open.from());
    }

    /** An unclosed tag opens a block only if cells follow it, as a reply may speak of the tag. */
    private static Span lastBlock(Span said, List<Tag> all, Notation notation) {
        List<Tag> tags = new ArrayList<>(all);
        tags.removeIf(tag -> tag.kind() == Kind.THINKING || tag.from() < said.from() || tag.from() >= said.to());
        for (int i = tags.size() - 1; i >= 0; i--) {
            if (tags.get(i).kind() == Kind.ANSWER) {
                Span toNextTag = said.slice(
                        tags.get(i).to(), i + 1 < tags.size() ? tags.get(i + 1).from() : said.to());
                if (isClosed(tags, i)) {
                    return toNextTag;
                }
                if (has(toNextTag, notation, Replies::isMoreThanANumber)) {
                    return said.slice(toNextTag.from(), said.to());
                }
            }
        }
        return said;
    }

    private static boolean isClosed(List<Tag> tags, int answer) {
        return answer + 1 < tags.size() && tags.get(answer + 1).kind() == Kind.END_OF_ANSWER;
    }

    /** A number in a sentence is no cell, unless the reply breaks off there. */
    private static boolean isMoreThanANumber(Stretch stretch) {
        boolean inSentence = stretch.precedesWords() || stretch.text().trim().endsWith('.');
        return !stretch.followsWords() || !inSentence || stretch.cells() >= Thresholds.SMALLEST_SIZE;
    }

    /**
     * The last box in or after the block that holds half a board or more; an unclosed one runs to the end. Steps are
     * boxed too, so a box of placements counts only for want of a block or a boxed board, and if no board follows it.
     */
    private static Span lastBox(Span text, Span block, Notation notation) {
        Span last = block;
        Span box = null;
        for (int at = nextBox(text, block.from()), end; at < text.to(); at = nextBox(text, end)) {
            int inside = text.indexOf('{', at) + 1;
            end = inside;
            for (int depth = 1; end < text.to(); end++) {
                depth += text.bytes()[end] == '{' ? 1 : text.bytes()[end] == '}' ? -1 : 0;
                if (depth == 0) {
                    break;
                }
            }
            box = text.slice(inside, end);
            last = hasHalfABoard(box, notation) ? box : last;
        }
        if (box == null || last.length() < text.length() || Placements.in(box, notation.alphabet()) == null) {
            return last;
        }
        return hasHalfABoard(text.slice(box.to(), text.to()), notation) ? last : box;
    }

    private static boolean hasHalfABoard(Span text, Notation notation) {
        return has(text, notation, stretch -> 2 * stretch.cells() >= notation.cells());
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

    /** Where a box next starts, or the text's end. */
    private static int nextBox(Span text, int from) {
        for (int at = text.indexOf('\\', from); at < text.to(); at = text.indexOf('\\', at + 1)) {
            for (String box : BOXES) {
                if (text.hasInAnyCase(box, at)) {
                    return at;
                }
            }
        }
        return text.to();
    }
}

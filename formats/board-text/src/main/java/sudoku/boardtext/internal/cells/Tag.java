package sudoku.boardtext.internal.cells;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.text.Span;

/**
 * A mark in a reply that opens or closes its thinking or its answer. Immutable.
 *
 * @param name as the table of marks has it, in lower case
 * @param from where it starts in the reply's buffer
 */
public record Tag(Kind kind, String name, int from) {
    /** What a tag does. */
    public enum Kind {
        THINKING,
        /** Thinking whose mark is a model's own token, and so never a word in a sentence. */
        CHANNEL,
        END_OF_THINKING,
        ANSWER,
        END_OF_ANSWER
    }

    private record Mark(String name, Kind kind) {}

    private static final List<Mark> MARKS = marks();

    /** So many bytes beside a tag show whether it stands in a sentence. */
    private static final int NEARBY = 16;

    private static List<Mark> marks() {
        List<Mark> marks = new ArrayList<>(List.of(
                new Mark("<answer>", Kind.ANSWER),
                new Mark("</answer>", Kind.END_OF_ANSWER),
                new Mark("<|channel|>analysis", Kind.CHANNEL),
                new Mark("<|channel|>final<|message|>", Kind.END_OF_THINKING),
                new Mark("<|channel|>final", Kind.END_OF_THINKING),
                new Mark("<|channel>thought", Kind.CHANNEL),
                new Mark("<channel|>", Kind.END_OF_THINKING)));
        for (String word : List.of("think", "thinking", "thought", "reasoning")) {
            marks.add(new Mark("<" + word + ">", Kind.THINKING));
            marks.add(new Mark("[" + word + "]", Kind.THINKING));
            marks.add(new Mark("</" + word + ">", Kind.END_OF_THINKING));
            marks.add(new Mark("[/" + word + "]", Kind.END_OF_THINKING));
        }
        return List.copyOf(marks);
    }

    /** The tags of a text in order and in any letter case, but for the pairs that it only mentions. */
    public static List<Tag> allIn(Span text) {
        List<Tag> tags = new ArrayList<>();
        int angle = text.indexOf('<', text.from());
        int square = text.indexOf('[', text.from());
        for (int at = Math.min(angle, square); at < text.to(); at = Math.min(angle, square)) {
            Tag tag = startingAt(text, at);
            if (tag != null && !tags.isEmpty() && areMentioned(tags.get(tags.size() - 1), tag, text)) {
                tags.remove(tags.size() - 1);
            } else if (tag != null) {
                tags.add(tag);
            }
            angle = at == angle ? text.indexOf('<', at + 1) : angle;
            square = at == square ? text.indexOf('[', at + 1) : square;
        }
        return tags;
    }

    public int to() {
        return from + name.length();
    }

    /** Whether thinking starts here, even if no mark closes it. */
    public boolean opensThinking(Span text) {
        return kind == Kind.CHANNEL || (kind == Kind.THINKING && !isInSentence(text));
    }

    /** Whether a word of the same sentence comes before it. */
    public boolean isInSentence(Span text) {
        Span before = text.slice(Math.max(text.from(), from - NEARBY), from);
        return !before.isEmpty()
                && !before.endsWith('\n')
                && Patterns.WORD_BEFORE.matcher(before.toString()).find();
    }

    private static @Nullable Tag startingAt(Span text, int at) {
        for (Mark mark : MARKS) {
            if (text.hasInAnyCase(mark.name, at)) {
                return new Tag(mark.kind, mark.name, at);
            }
        }
        return null;
    }

    /** As in "between <code>&lt;answer&gt;</code> and <code>&lt;/answer&gt;</code>". */
    private static boolean areMentioned(Tag open, Tag close, Span text) {
        boolean pair = (open.kind == Kind.ANSWER && close.kind == Kind.END_OF_ANSWER)
                || (open.kind == Kind.THINKING && close.kind == Kind.END_OF_THINKING);
        if (!pair || close.from - open.to() > NEARBY) {
            return false;
        }
        String between = text.slice(open.to(), close.from).toString();
        String after =
                text.slice(close.to(), Math.min(text.to(), close.to() + NEARBY)).toString();
        return Patterns.BETWEEN.matcher(between).matches()
                && (open.isInSentence(text)
                        || Patterns.WORD_AFTER.matcher(after).lookingAt());
    }

    /** In a class of their own, as most replies need none of them. */
    private static final class Patterns {
        static final String QUOTES = "[ \t*`'\"“”‘’(]*+";

        /** A role that a chat template glues to a tag, as in {@code assistant<think>}, is no word of a sentence. */
        static final Pattern WORD_BEFORE = Pattern.compile("(?:[\\p{L},] |[\\p{L}&&\\P{ASCII}])" + QUOTES + "\\z");

        static final Pattern WORD_AFTER = Pattern.compile(QUOTES + "\\p{Ll}");
        static final Pattern BETWEEN = Pattern.compile(QUOTES + "(?:(?i:and)|[.…]{1,6})?" + QUOTES);
    }
}

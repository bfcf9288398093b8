package sudoku.boardtext.internal.records;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.boardtext.internal.text.Span;

/** Recognises a list in source code, such as {@code boards = ["…", "…"]}, in which two boards are no pair. */
final class SourceLists {
    private SourceLists() {}

    /** The line cut between its boards, or null if it is no such list. */
    static @Nullable List<Span> elements(Span line) {
        Span code = line.trim();
        boolean startsWithWord = !code.isEmpty() && Character.isLetter(code.bytes()[code.from()]);
        if (!startsWithWord || !code.contains('=') || !(code.contains('"') || code.contains('\''))) {
            return null;
        }
        String text = line.toString();
        if (!Patterns.ASSIGNED_STRINGS.matcher(text).find()) {
            return null;
        }
        List<Span> elements =
                Patterns.BETWEEN_BOARDS.splitAsStream(text).map(Span::of).toList();
        return elements.size() > 1 ? elements : null;
    }

    /** In a class of their own, so that a plain board does not wait for them. */
    private static final class Patterns {
        static final Pattern ASSIGNED_STRINGS =
                Pattern.compile("=[^=\"'\\[{]{0,30}(?:(?:\\[] ?)?[\\[{]|(?:of|asList)\\()\\s*+[\"']");
        static final Pattern BETWEEN_BOARDS = Pattern.compile("(?<=[^\"'\\s,]{15}[\"']),(?=\\s*+[\"'][^\"'\\s,]{15})");
    }
}

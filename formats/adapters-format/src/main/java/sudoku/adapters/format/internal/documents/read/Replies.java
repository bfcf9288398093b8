package sudoku.adapters.format.internal.documents.read;

import static sudoku.adapters.format.internal.words.Wording.quote;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import sudoku.adapters.format.internal.documents.ClueKinds;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.boardtext.BoardText;
import sudoku.boardtext.TextOptions;

/** Nobody would look at a reply inside a document, and its grid or its stored solution would be judged instead. */
final class Replies {
    /** The formats' own keys that may hold any text, or a board. */
    private static final Set<String> OWN_KEYS = Set.of(
            "size", "grid", "title", "name", "author", "ruleset", "rules", "comment", "successMessage", "solution");

    private Replies() {}

    /** Throws {@link UnreadablePuzzleException} if another key names an attempt, or one at the top holds a board. */
    static void refuseIn(JsonNode document) {
        refuse(document, key -> BoardText.namesAttempt(key) || isBoard(document.path(key)));
        for (String inner : List.of("metadata", "puzzle", "sudoku")) {
            refuse(document.path(inner), BoardText::namesAttempt);
        }
    }

    private static void refuse(JsonNode object, Predicate<String> holdsReply) {
        object.fieldNames().forEachRemaining(key -> {
            if (!OWN_KEYS.contains(key) && !ClueKinds.isListed(key) && holdsReply.test(key)) {
                throw new UnreadablePuzzleException("the puzzle has an answer inside it, under " + quote(key)
                        + "; give the two in a record with the fields puzzle and response");
            }
        });
    }

    private static boolean isBoard(JsonNode value) {
        return value.isTextual()
                && BoardText.looksLikeBoard(value.textValue(), new TextOptions(TextOptions.Purpose.BOARDS));
    }
}

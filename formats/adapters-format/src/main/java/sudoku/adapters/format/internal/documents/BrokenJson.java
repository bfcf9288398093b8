package sudoku.adapters.format.internal.documents;

import static sudoku.adapters.format.internal.words.Wording.quote;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;

/** Puts a parser's complaint in a user's words. Its own name its classes and settings. */
final class BrokenJson {
    private BrokenJson() {}

    static String describe(JsonProcessingException broken) {
        String complaint = String.valueOf(broken.getOriginalMessage());
        if (broken instanceof StreamConstraintsException) {
            return "the document is past a limit: 1 MiB, %s levels of nesting, or %s keys, values and brackets"
                    .formatted(Json.MAX_DEPTH, Json.MAX_TOKENS);
        }
        if (complaint.startsWith("Unexpected end-of-input")) {
            return "the JSON is cut short";
        }
        if (complaint.startsWith("Duplicate field ")) {
            String key = complaint.substring(complaint.indexOf('\'') + 1, complaint.length() - 1);
            return "the JSON has the key " + quote(key) + " twice in one object";
        }
        JsonLocation at = broken.getLocation();
        if (at == null) {
            return "broken JSON";
        }
        return "broken JSON at " + (at.getLineNr() > 1 ? "line " + at.getLineNr() + ", " : "") + "character "
                + at.getColumnNr();
    }
}

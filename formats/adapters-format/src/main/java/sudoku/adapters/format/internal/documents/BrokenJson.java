package sudoku.adapters.format.internal.documents;

import static sudoku.adapters.format.internal.words.Wording.quote;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;

/** Puts a parser's complaint in a user's words. Its own name its classes and settings. */
public final class BrokenJson {
    private BrokenJson() {}

    public static String describe(JsonProcessingException broken) {
        String complaint = String.valueOf(broken.getOriginalMessage());
        if (broken instanceof StreamConstraintsException) {
            return "the puzzle is past a limit: 1 MiB, %s levels of nesting, or %s keys, values and brackets"
                    .formatted(Json.MAX_DEPTH, Json.MAX_TOKENS);
        }
        if (complaint.startsWith("Unexpected end-of-input")) {
            return "the puzzle's text is cut short; copy it again, whole";
        }
        if (complaint.startsWith("Duplicate field ")) {
            String key = complaint.substring(complaint.indexOf('\'') + 1, complaint.length() - 1);
            return "the puzzle states " + quote(key) + " twice";
        }
        JsonLocation at = broken.getLocation();
        String line = at != null && at.getLineNr() > 1 ? "line " + at.getLineNr() + ", " : "";
        String place = at == null ? "" : " at " + line + "character " + at.getColumnNr();
        return "the puzzle's text is damaged" + place + "; copy it again, whole";
    }
}

package sudoku.adapters.format.internal.documents.fpuzzles;

import static sudoku.adapters.format.internal.words.Wording.quote;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import sudoku.adapters.format.internal.documents.ClueKinds;
import sudoku.adapters.format.internal.documents.Mapping;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.application.signs.Sign;

/** Finds the signs of unseen rules that stand beside a document's clues: unknown keys, drawings and shading. */
final class Signs {
    private static final Set<String> DRAWINGS = Set.of("line", "circle", "rectangle", "text", "cage");

    /** The site draws these itself, so a line that is drawn over one says something more. */
    private static final Set<String> NEVER_COPIED = Set.of("thermometer", "palindrome", "betweenline");

    /** The values of cages that only lift fog. */
    private static final Set<String> FOG = Set.of("FOW", "FOGLIGHT");

    private Signs() {}

    static boolean isDrawing(String key) {
        return DRAWINGS.contains(key);
    }

    /** Each sign once, given the keys that the document uses, and those of them that mean no known rule. */
    static Set<Sign> of(Map<String, JsonNode> used, Set<String> unknown, Squares squares) {
        Set<Sign> signs = new LinkedHashSet<>();
        used.forEach((key, value) -> {
            if (isDrawing(key) && !areCopies(key, value, used)) {
                signs.add(new Sign(key, "a drawing (" + quote(key) + ") with no known meaning"));
            }
        });
        unknown.forEach(key -> signs.add(unknown(key)));
        for (Square square : squares.all()) {
            for (Map.Entry<String, JsonNode> field : square.unknown().entrySet()) {
                if (Mapping.isSet(field.getValue())) {
                    signs.add(unknown(field.getKey()));
                }
            }
            if (square.isShaded()) {
                signs.add(Variant.SHADING);
            }
        }
        return signs;
    }

    private static Sign unknown(String key) {
        return new Sign(key, "an unknown rule called " + quote(key));
    }

    /** User scripts write each of their clues twice: under its key, and as a drawing for sites that lack the script. */
    private static boolean areCopies(String kind, JsonNode drawings, Map<String, JsonNode> used) {
        if (!drawings.isArray()) {
            return false;
        }
        if (kind.equals("line")) {
            Set<JsonNode> copied = copiedLines(used);
            return drawings.valueStream().allMatch(line -> copied.contains(line.path("lines")));
        }
        return drawings.valueStream()
                .allMatch(drawing -> isFromClue(drawing, used) || (kind.equals("cage") && isForSudokuPad(drawing)));
    }

    private static Set<JsonNode> copiedLines(Map<String, JsonNode> used) {
        Set<JsonNode> lines = new HashSet<>();
        used.forEach((key, clues) -> {
            if (ClueKinds.isLine(key) && !NEVER_COPIED.contains(key)) {
                clues.forEach(clue -> lines.add(clue.path("lines")));
            }
        });
        return lines;
    }

    private static boolean isFromClue(JsonNode drawing, Map<String, JsonNode> used) {
        String source = drawing.path("fromConstraint").asText(drawing.has("isLLConstraint") ? "lockout" : "");
        String key = source.toLowerCase(Locale.ROOT).replace(" ", "");
        return ClueKinds.isListed(key) && used.containsKey(key);
    }

    private static boolean isForSudokuPad(JsonNode cage) {
        String value = cage.path("value").asText();
        return FOG.contains(value) || Metadata.isIn(value);
    }
}

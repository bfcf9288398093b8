package sudoku.adapters.format.internal.documents;

import static sudoku.adapters.format.internal.words.Wording.quote;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the signs of unseen rules that stand beside a document's clues: unknown keys, drawings and shading. */
final class Signs {
    private static final Set<String> DRAWINGS = Set.of("line", "circle", "rectangle", "text", "cage");

    /** In {@code negative} too, these only say what a player sees at first. */
    private static final Set<String> FOG = Set.of("fogofwar", "foglight");

    /** SudokuPad keeps what it knows about a puzzle in cages with such values. */
    private static final List<String> METADATA = List.of("msgcorrect:", "title:", "author:", "solution:");

    private Signs() {}

    /** Each sign once, given the keys that the document uses. */
    static Set<Sign> of(Map<String, JsonNode> used, List<String> negatives, Squares squares) {
        Set<Sign> signs = new LinkedHashSet<>();
        Set<JsonNode> clueLines = linesOfClues(used);
        used.forEach((key, value) -> {
            if (DRAWINGS.contains(key)) {
                if (!value.isArray() || !value.valueStream().allMatch(one -> isCopy(key, one, used, clueLines))) {
                    signs.add(new Sign(key, "a drawing (" + quote(key) + ") that is no copy of a clue"));
                }
            } else if (!ClueKinds.LISTED.containsKey(key) && !GridKinds.FLAGS.containsKey(key)) {
                signs.add(unknown(key));
            }
        });
        for (String negative : negatives) {
            if (!GridKinds.NEGATIVES.containsKey(negative) && !FOG.contains(negative)) {
                signs.add(unknown("negative:" + negative));
            }
        }
        for (Square square : squares.all()) {
            square.unknown().forEach((key, value) -> {
                if (Mapping.isSet(value)) {
                    signs.add(unknown(key));
                }
            });
            if (square.isShaded()) {
                signs.add(new Sign("shading", "shaded cells"));
            }
        }
        return signs;
    }

    private static Sign unknown(String key) {
        return new Sign(key, "the unknown key " + quote(key));
    }

    private static Set<JsonNode> linesOfClues(Map<String, JsonNode> used) {
        Set<JsonNode> lines = new HashSet<>();
        for (String key : ClueKinds.LINES.keySet()) {
            Stream.ofNullable(used.get(key))
                    .flatMap(JsonNode::valueStream)
                    .forEach(clue -> lines.add(clue.path("lines")));
        }
        return lines;
    }

    /** User scripts write each of their clues twice: under its key, and as a drawing for sites that lack the script. */
    private static boolean isCopy(String kind, JsonNode drawing, Map<String, JsonNode> used, Set<JsonNode> clueLines) {
        if (kind.equals("line")) {
            return clueLines.contains(drawing.path("lines"));
        }
        String source = drawing.path("fromConstraint").asText(drawing.has("isLLConstraint") ? "lockout" : "");
        String key = source.toLowerCase(Locale.ROOT).replace(" ", "");
        return (ClueKinds.LISTED.containsKey(key) && used.containsKey(key))
                || (kind.equals("cage")
                        && METADATA.stream().anyMatch(drawing.path("value").asText()::startsWith));
    }
}

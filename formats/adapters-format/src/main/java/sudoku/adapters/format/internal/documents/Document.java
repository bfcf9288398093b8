package sudoku.adapters.format.internal.documents;

import static sudoku.adapters.format.internal.words.Wording.quote;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import sudoku.domain.Board;

/**
 * An f-puzzles document. The keys that it ignores are a solver's settings, or say what a player sees.
 *
 * @param others its clues, its rules of the whole grid, its drawings and whatever else it has
 */
@JsonIgnoreProperties({
    "successMessage",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "fogofwar",
    "foglight"
})
record Document(
        Integer size,
        JsonNode grid,
        @Nullable JsonNode title,
        @Nullable JsonNode author,
        @Nullable JsonNode ruleset,
        @Nullable JsonNode solution,
        @Nullable List<String> negative,
        @JsonAnySetter Map<String, JsonNode> others) {

    private static final Set<String> BLANKS = Set.of("0", ".", "?", "", "null");

    static Document parse(String json) {
        JsonNode tree = Mapping.tree(json);
        if (!tree.has("size") || !tree.has("grid")) {
            throw new UnreadablePuzzleException(
                    Json.hasGrid(json) && !tree.has("grid")
                            ? "an f-puzzles document is wrapped in other JSON; take it out, as jq can"
                            : "not an f-puzzles document, which has 'size' and 'grid'");
        }
        return Mapping.as(Document.class, tree, "the document");
    }

    Variant toVariant() {
        Squares squares = Squares.of(size, grid);
        // Sorted, so that the order of a report does not depend on the tool that wrote the keys.
        Map<String, JsonNode> used = new TreeMap<>(others);
        used.values().removeIf(value -> !Mapping.isSet(value));
        List<String> negatives = negative == null ? List.of() : negative;

        StatedRules stated = new StatedRules(squares, used, negatives);
        List<Sign> signs = new ArrayList<>(Signs.of(used, negatives, squares));
        signs.addAll(stated.signs());
        return new Variant(
                stated.grid(),
                squares.values(Square::given),
                squares.values(square -> true),
                fullSolution(),
                stated.clues(),
                stated.marks(),
                List.copyOf(signs),
                text(title),
                text(author),
                text(ruleset));
    }

    private static String text(@Nullable JsonNode node) {
        return node == null ? "" : node.isValueNode() ? node.asText().strip() : node.toString();
    }

    /** One with blanks is a setter's draft, and no answer. */
    private @Nullable Board fullSolution() {
        if (solution == null || !Mapping.isSet(solution)) {
            return null;
        }
        List<String> digits = digitsOf(solution);
        if (digits.size() != size * size) {
            throw new UnreadablePuzzleException(
                    "'solution' has %s cells; a %sx%s board has %s".formatted(digits.size(), size, size, size * size));
        }
        byte[] values = new byte[digits.size()];
        for (int position = 0; position < values.length; position++) {
            values[position] = (byte) valueOf(digits.get(position), position);
        }
        Board board = Board.of(size, values, 0);
        return board.filled() == values.length ? board : null;
    }

    /** The format has a flat list. Rows, and one text of digits, can mean nothing else. */
    private static List<String> digitsOf(JsonNode solution) {
        List<String> digits = new ArrayList<>();
        if (solution.isTextual()) {
            solution.asText().strip().chars().forEach(digit -> digits.add(Character.toString(digit)));
        }
        for (JsonNode member : solution) {
            for (JsonNode digit : member.isArray() ? member : List.of(member)) {
                digits.add(text(digit));
            }
        }
        return digits;
    }

    private int valueOf(String digit, int position) {
        for (int value = 1; value <= size; value++) {
            if (digit.equals(Integer.toString(value))) {
                return value;
            }
        }
        if (BLANKS.contains(digit)) {
            return Board.BLANK;
        }
        throw new UnreadablePuzzleException("'solution' has %s at R%sC%s, which is not from 1 to %s"
                .formatted(quote(digit), position / size + 1, position % size + 1, size));
    }
}

package sudoku.adapters.format.internal.documents.fpuzzles;

import static sudoku.adapters.format.internal.words.Wording.quote;

import com.fasterxml.jackson.annotation.JsonAnySetter;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import sudoku.adapters.format.internal.documents.ClueKinds;
import sudoku.adapters.format.internal.documents.GridKinds;
import sudoku.adapters.format.internal.documents.Mapping;
import sudoku.adapters.format.internal.documents.Mark;
import sudoku.adapters.format.internal.documents.StatedRules;
import sudoku.adapters.format.internal.documents.UnreadablePuzzleException;
import sudoku.adapters.format.internal.documents.Values;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.application.signs.Sign;
import sudoku.domain.Rules;

/**
 * An f-puzzles document. The keys that it ignores are a solver's settings, say what a player sees, or are read as
 * {@link Metadata}. For one thread at a time.
 *
 * @param others its clues, its rules of the whole grid, its drawings and whatever else it has
 */
@JsonIgnoreProperties({
    "title",
    "author",
    "ruleset",
    "solution",
    "metadata",
    "successMessage",
    "highlightConflicts",
    "disabledlogic",
    "truecandidatesoptions",
    "fogofwar",
    "foglight"
})
public record FPuzzlesDocument(
        int size,
        JsonNode grid,
        @Nullable List<String> negative,
        @JsonAnySetter Map<String, JsonNode> others) {

    /** In {@code negative} too, these only say what a player sees at first. */
    private static final Set<String> FOG = Set.of("fogofwar", "foglight");

    /** Whether the JSON is meant as one. */
    public static boolean is(JsonNode tree) {
        return Mapping.isSet(tree.get("size")) && Mapping.isSet(tree.get("grid"));
    }

    /** What it says, or an {@link UnreadablePuzzleException}. It changes the tree. */
    public static Variant read(JsonNode tree) {
        dropUnused(tree);
        return Mapping.as(FPuzzlesDocument.class, tree, "the puzzle").toVariant(new Metadata(tree));
    }

    /** Null, false and empty text stand for a value of any type that is not used. But a null region is none. */
    private static void dropUnused(JsonNode tree) {
        // No recursion: the JVM would spend longer on compiling that than on reading hundreds of puzzles.
        Deque<JsonNode> waiting = new ArrayDeque<>(List.of(tree));
        while (!waiting.isEmpty()) {
            JsonNode node = waiting.remove();
            node.properties().removeIf(field -> isUnused(field.getKey(), field.getValue()));
            node.forEach(member -> {
                if (!member.isEmpty()) {
                    waiting.add(member);
                }
            });
        }
    }

    private static boolean isUnused(String key, JsonNode value) {
        return value.isNull()
                ? !key.equals("region")
                : (value.isBoolean() || value.isTextual()) && !Mapping.isSet(value);
    }

    private Variant toVariant(Metadata metadata) {
        Squares squares = Squares.of(size, grid);
        // Sorted, so that the order of a report does not depend on the tool that wrote the keys.
        Map<String, JsonNode> used = new TreeMap<>(others);
        used.values().removeIf(value -> !Mapping.isSet(value));

        List<Mark.Listed> marks = new ArrayList<>();
        Set<String> wholeGrid = new LinkedHashSet<>();
        Set<String> unknown = new LinkedHashSet<>();
        used.forEach((key, value) -> {
            if (ClueKinds.isListed(key)) {
                marks.addAll(marksIn(key, value));
            } else if (GridKinds.has(key)) {
                if (Mapping.as(boolean.class, value, quote(key))) {
                    wholeGrid.add(key);
                }
            } else if (!Signs.isDrawing(key)) {
                unknown.add(key);
            }
        });
        marks.addAll(squares.pencilMarks());
        for (String key : negative == null ? List.<String>of() : negative) {
            if (!FOG.contains(key)) {
                (GridKinds.has("negative:" + key) ? wholeGrid : unknown).add("negative:" + key);
            }
        }
        metadata.ruleKeys().stream().filter(key -> !used.containsKey(key)).forEach(unknown::add);

        Rules units = squares.rules();
        StatedRules stated = new StatedRules(units, marks, wholeGrid);
        List<Sign> signs = new ArrayList<>(Signs.of(used, unknown, squares));
        signs.addAll(stated.signs());
        Values values = Values.of(size, squares.all(), true);
        return new Variant(
                units,
                values.givens(),
                values.all(),
                metadata.solution(size),
                stated.clues(),
                List.copyOf(marks),
                List.copyOf(signs),
                metadata.title(),
                metadata.author(),
                metadata.prose());
    }

    private static List<Mark.Listed> marksIn(String key, JsonNode list) {
        if (!list.isArray()) {
            throw new UnreadablePuzzleException(quote(key) + " must be a list of clues");
        }
        List<Mark.Listed> listed = new ArrayList<>();
        for (int index = 1; index <= list.size(); index++) {
            listed.add(new Mark.Listed(key, index, Mapping.as(Mark.class, list.get(index - 1), key + " " + index)));
        }
        return listed;
    }
}
